// Where the members of the C interface's structs lie, in bytes, with pointers of 32 bits.

export enum Size {
  word = 4,
  number = 8,
  point = 16,
  box = 32,
  collider = 96,
  // biome-ignore lint/suspicious/noDuplicateEnumValues: structs may be of one size. The bundler inlines an enum's values.
  lift = 96,
  found = 40,
  hit = 24,
  setting = 8,
  thing = 56,
}

export enum ColliderAt {
  top = 32,
  bottom = 48,
  friction = 64,
  belt = 72,
  surface = 80,
  id = 84,
  no_wall_jump = 88,
}

export enum LiftAt {
  travel = 32,
  seconds = 48,
  rest = 56,
  phase = 64,
  id = 72,
}

export enum TilesAt {
  origin = 16,
  columns = 32,
}

export enum FoundAt {
  id = 32,
  surface = 36,
}

export enum CastHitAt {
  position = 40,
  normal = 56,
  share = 72,
  happened = 80,
}

export enum MoveResultAt {
  hits = 32,
  hit_count = 80,
}

export enum HitAt {
  solid = 16,
}

export enum SettingAt {
  is_of_camera = 4,
  is_switch = 5,
}

export enum TouchAt {
  id = 16,
  happened = 20,
}

export enum EventsAt {
  bumped = 24,
  hurt_by = 48,
  impact_speed = 72,
  floor_slope = 80,
  wall = 88,
  jumped = 92,
  wall_jumped,
  air_jumped,
  used_coyote,
  used_buffer,
  landed,
  bumped_head,
  dashed,
  dropped,
  sprung,
  splashed,
  hurt,
  crushed,
}

/** Inside a character's handle, which saves a call for what a game reads on every tick. handles.hpp asserts these. */
export enum HandleAt {
  position = 8,
  velocity = 24,
}

export enum CharacterAt {
  wind = 32,
  tick = 40,
  mode = 44,
  facing = 48,
  air_jumps_used = 52,
  dash_ready = 56,
  crouching,
}

export enum MoverAt {
  velocity = 32,
  grounded = 48,
}

export enum MoverEventsAt {
  bumped = 24,
  hurt_by = 48,
  landed = 72,
  crushed,
}

export enum ViewAt {
  center = 32,
  zoom = 48,
  scale = 56,
  offset = 64,
}

export enum TimerAt {
  progress = 8,
  running = 16,
}

export enum LevelAt {
  start = 32,
  name = 48,
}

export enum RunEventsAt {
  place = 112,
  fate = 128,
  coins = 132,
  thing_count = 136,
  things = 140,
  flag = 156,
  teleported,
  bounced,
}

export enum RunAt {
  coins = 4,
  falls = 8,
  flag = 12,
  finished = 16,
}

export enum ThingAt {
  number = 32,
  id = 40,
  is_there = 44,
  kind = 48,
  word = 52,
}

export enum VerificationAt {
  course = 8,
  ticks = 16,
  coins = 20,
  falls = 24,
  finished = 28,
  matches,
  assisted,
}
