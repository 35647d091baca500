// The keys of a tuning and of a camera, as the module lists them.
import { flag, number } from "./arguments.js";
import { SettingAt, Size } from "./layouts.js";
import { type Address, encode, get_flag, get_list, get_text, get_word, send_bytes, wasm } from "./module.js";

interface Setting {
  key: string;
  /** Of the key's text, which the module keeps for good. */
  address: Address;
  is_of_camera: boolean;
  is_switch: boolean;
}

export const settings: readonly Setting[] = get_list(Size.setting, wasm.ledge_settings, (at) => ({
  key: get_text(get_word(at)),
  address: get_word(at),
  is_of_camera: get_flag(at + SettingAt.is_of_camera),
  is_switch: get_flag(at + SettingAt.is_switch),
}));

const by_key = new Map(settings.map((setting) => [setting.key, setting]));

/** Any key is passed on, since the module's message for an unknown one names the nearest. */
export const address_of = (key: string): Address => by_key.get(key)?.address ?? send_bytes(encode(key));

export function to_number(key: string, value: unknown): number {
  const is_switch = by_key.get(key)?.is_switch ?? typeof value === "boolean";
  return is_switch ? flag(value, key) : number(value, key);
}

export const from_number = (key: string, value: number): number | boolean =>
  by_key.get(key)?.is_switch ? value !== 0 : value;
