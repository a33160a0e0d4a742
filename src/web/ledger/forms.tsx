// An officer sets the tariff, and records and reverses payments.
import { listTariff, setPrice, TARIFF_ITEMS } from "../../office/index.js";
import {
  actorOf,
  Choose,
  DateInput,
  done,
  type Filled,
  formScreen,
  Input,
  idOf,
  Tick,
  Why,
} from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { wholeNumber } from "../tournaments/request.js";
import { DateText, Facts, Table } from "../ui/index.js";
import { MoneyFields, STATEMENTS_PATH, Sum, statementPath, TARIFF_PATH } from "./parts.js";
import { statementOf } from "./statements.js";

export async function showTariff(c: WebContext, form: Filled): Promise<Response> {
  const { words, office, today } = c.var;
  const tariff = await listTariff(office);
  const title = words.text("statement.tariff");
  const above = tariff.length > 0 && (
    <Table
      label={title}
      rows={tariff.toReversed()}
      columns={[
        { heading: words.column("fee"), main: true, cell: ({ item }) => words.text("statement.item", { item }) },
        { heading: words.column("from"), cell: ({ from }) => <DateText day={from} /> },
        { heading: words.column("amount"), numeric: true, cell: (price) => <Sum {...price} /> },
      ]}
    />
  );
  const back = [STATEMENTS_PATH, words.text("statement.all")] as const;
  return formScreen(
    c,
    { title, lead: words.text("statement.tariff.lead"), back, form, above, submit: words.text("statement.tariff.set") },
    <>
      <Choose
        name="item"
        label={words.column("fee")}
        options={TARIFF_ITEMS.map((item) => [item, words.text("statement.item", { item })])}
      />
      <MoneyFields inUse={tariff} />
      <DateInput name="from" label={words.column("from")} day={today} required />
      <Tick name="correction" label={words.text("statement.tariff.correction")} />
    </>,
  );
}

export async function savePrice(c: WebContext, form: Filled): Promise<Response> {
  await setPrice(c.var.office, actorOf(c), {
    item: form.choice("item", TARIFF_ITEMS),
    amount: form.text("amount"),
    currency: form.text("currency"),
    from: form.requiredDay("from"),
    correction: form.flag("correction"),
  });
  return done(c, TARIFF_PATH, "staff.done.saved");
}

export async function showPayment(c: WebContext, form: Filled): Promise<Response> {
  const { words, office, today } = c.var;
  const { id, club, balances } = await statementOf(c);
  const title = words.text("statement.pay");
  return formScreen(
    c,
    { title, back: [statementPath(id), club], form, submit: title },
    <>
      <MoneyFields
        inUse={balances.length > 0 ? balances : await listTariff(office)}
        hint={words.text("statement.pay.hint")}
      />
      <DateInput name="date" label={words.column("date")} day={today} required />
      <Input name="note" label={words.column("note")} hint={words.text("statement.note.hint")} maxlength={200} />
    </>,
  );
}

export async function savePayment(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await c.var.jobs.run("recordPayment", actorOf(c), idOf(c), {
    amount: form.text("amount"),
    currency: form.text("currency"),
    date: form.requiredDay("date"),
    note: form.text("note"),
  });
  return done(c, statementPath(id), "staff.done.saved");
}

const paymentOf = (c: WebContext): number => wholeNumber(c.req.query("payment") ?? "");

export async function showReversal(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const { id, club, entries } = await statementOf(c);
  const payment = entries.find(({ kind, reference }) => kind === "payment" && reference === paymentOf(c));
  if (!payment) throw new Failure(404);
  return formScreen(
    c,
    {
      title: words.say(payment.what),
      back: [statementPath(id), club],
      form,
      submit: words.text("statement.reverse"),
      kind: "danger",
    },
    <>
      <Facts
        items={[
          [words.column("date"), <DateText day={payment.date} />],
          [words.column("amount"), <Sum {...payment} />],
        ]}
      />
      <Why required />
    </>,
  );
}

export async function saveReversal(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await c.var.jobs.run("reversePayment", actorOf(c, form), idOf(c), paymentOf(c));
  return done(c, statementPath(id), "staff.done.saved");
}
