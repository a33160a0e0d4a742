import { memberCopyText } from "../../messages/member-copy.js";
import { getMemberCopy } from "../../office/index.js";
import type { Context } from "../context.js";
import { deliver, privately } from "../output/destination.js";
import type { OfficeOptions } from "./options.js";
import { withOffice } from "./session.js";

export async function copy(context: Context, player: string, options: OfficeOptions): Promise<void> {
  const held = await withOffice(context, options, (office) => getMemberCopy(office, player));
  await deliver(context, privately(options), memberCopyText(held, context.words));
}
