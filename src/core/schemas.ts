/** What the schemas of stored and untyped values share. */
import * as v from "valibot";

/** The type that a schema checks for, read-only all the way down. */
export type Infer<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

type Frozen<Value> = Value extends ArrayBufferView
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
    : Value;

/** A list of texts. */
export const texts = v.array(v.string());
