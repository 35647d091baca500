// A level or a ghost that cannot be used.

export type FileAttribute = "level" | "ghost";

export class Fault extends Error {
  readonly attribute: FileAttribute;
  readonly url: string | null;
  /** The same as `message`. A parser's words stay English. */
  readonly german: string;

  /** The reason follows the URL directly, as in `:2: unknown keyword` or `: HTTP status 404`. */
  constructor(attribute: FileAttribute, url: string | null, reason: string, germanReason = reason) {
    super((url ?? "") + reason);
    this.attribute = attribute;
    this.url = url;
    this.german = (url ?? "") + germanReason;
  }
}
