// Reads the file that the lab saves.
import { Camera2D, type CameraConfig } from "../camera.js";
import { check, get_number, result, wasm } from "../module.js";
import { from_number, settings } from "../settings.js";
import { Tuning } from "../tuning.js";
import { send_text } from "./text.js";

export interface Feel {
  tuning: Tuning;
  /** Add your `viewport` and `bounds`, and pass it to `Camera2D`. */
  camera: CameraConfig;
}

/** In the units of the file's `tile_size`. Throws an error with the line for a file that is not a tuning. */
export function parse_tuning(text: string): Feel {
  const tuning = new Tuning();
  const { resource } = new Camera2D();
  check(wasm.ledge_tuning_read(tuning.value.change(), resource.handle, ...send_text(text)));
  const camera: Record<string, unknown> = {};
  for (const { key, address, is_of_camera } of settings) {
    if (!is_of_camera) continue;
    const value = from_number(key, get_number(check(wasm.ledge_camera_get(resource.handle, address, result))));
    const [name = "", member] = key.split(".");
    camera[name] = member ? { ...(camera[name] as object), [member]: value } : value;
  }
  resource.dispose();
  return { tuning, camera };
}
