import type { ApiToken } from "../../office/index.js";
import { Input } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { admits } from "../guard.js";
import { Button, Card, DateText, Form, Hidden, type Html, Name, Table, useWords } from "../ui/index.js";

/** A token only sends reports. */
export function mayHaveTokens(c: WebContext): boolean {
  return admits(["officer", "arbiter"], c.var.user!.role);
}

export function Tokens({ tokens }: { tokens: readonly ApiToken[] }): Html {
  const words = useWords();
  const title = words.text("staff.tokens");
  const revoke = ({ id }: ApiToken): Html => (
    <Form inline>
      <Hidden name="token" value={id} />
      <Button name="intent" value="revoke" kind="danger" small>
        {words.text("staff.tokens.revoke")}
      </Button>
    </Form>
  );
  return (
    <Card title={title}>
      <p>{words.text("staff.tokens.about")}</p>
      <Form>
        <Input name="label" label={words.text("staff.tokens.label")} maxlength={60} required />
        <Button name="intent" value="token" kind="secondary">
          {words.text("staff.tokens.create")}
        </Button>
      </Form>
      {tokens.length > 0 && (
        <Table
          label={title}
          rows={tokens}
          columns={[
            { heading: words.text("staff.tokens.name"), main: true, cell: ({ name }) => <Name name={name} /> },
            { heading: words.column("date"), cell: ({ created }) => <DateText day={created} /> },
            { heading: words.text("staff.action"), cell: revoke },
          ]}
        />
      )}
    </Card>
  );
}
