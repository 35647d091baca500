// The keys of a tuning. They are those of a tuning file, and of the C++ library.

/** How a character moves. Lengths are world units, and times are seconds. Each comment ends with the default. */
export interface TuningValues {
  /** The body's width: 24. */
  width: number;
  /** The body's height: 32. */
  height: number;
  /** Bumps this high are walked over: 4. */
  step_height: number;
  /** Steepest walkable slope; 1 is 45 degrees: 1. */
  max_slope: number;
  /** Slip round corners clipped by this much: 10. */
  corner_correction: number;
  /** Running speed, in units per second: 300. */
  top_speed: number;
  /** Speed gained per second: 3600. */
  acceleration: number;
  /** Speed lost per second; low is icy: 7200. */
  braking: number;
  /** Share of the acceleration and the braking that is left in the air: 0.65. */
  air_control: number;
  /** Speed above the top lost per second: 1200. */
  overspeed_decay: number;
  /** Height of a held jump: 108. */
  jump_height: number;
  /** Seconds to the top of a held jump: 0.38. */
  time_to_apex: number;
  /** Height of the shortest tap: 24. */
  hop_height: number;
  /** Share of gravity near the top of a held jump: 0.5. */
  apex_gravity: number;
  /** Share of the launch speed that counts as near the top: 0.18. */
  apex_band: number;
  /** Seconds to jump after leaving an edge: 0.1. */
  coyote_time: number;
  /** Seconds that a jump which was pressed early is kept: 0.1. */
  jump_buffer: number;
  /** Further jumps before landing: 0. */
  air_jumps: number;
  /** Height of an air jump: 92. */
  air_jump_height: number;
  /** Gravity of a fall, as a multiple of that of the rise: 1.2. */
  fall_gravity: number;
  /** The cap on falling speed: 620. */
  fall_speed: number;
  /** Down falls faster: true. */
  fast_fall: boolean;
  /** The cap while Down is held: 860. */
  fast_fall_speed: number;
  /** Pushing into a wall slows a fall: true. */
  wall_slide: boolean;
  /** Sliding speed at first: 60. */
  wall_slide_speed: number;
  /** Seconds of sliding until the grip is gone: 1.6. */
  wall_slide_time: number;
  /** Jump from walls: true. */
  wall_jump: boolean;
  /** A wall this close can be jumped from: 9. */
  wall_reach: number;
  /** Height of a wall jump: 84. */
  wall_jump_height: number;
  /** Speed away from the wall in a wall jump: 390. */
  wall_jump_speed: number;
  /** Seconds without steering after a wall jump: 0.16. */
  wall_jump_lock: number;
  /** Whether the character can dash: true. */
  dash: boolean;
  /** Speed during the dash: 720. */
  dash_speed: number;
  /** Seconds that a dash lasts: 0.15. */
  dash_time: number;
  /** Speed that a dash ends with: 480. */
  dash_exit_speed: number;
  /** Seconds between dashes: 0.2. */
  dash_cooldown: number;
  /** No landing is needed to refill the dash: false. */
  dash_unlimited: boolean;
  /** 2 is sideways; 8 is wherever the keys point: 2. */
  dash_directions: number;
  /** Down crouches, under a low roof too: false. */
  crouch: boolean;
  /** The body's height while crouching: 18. */
  crouch_height: number;
  /** Speed while crouching: 130. */
  crouch_speed: number;
  /** Speed in water: 180. */
  swim_speed: number;
  /** Sinking in water with nothing held: 50. */
  sink_speed: number;
  /** Off makes one-way platforms solid: true. */
  one_ways: boolean;
  /** Down and jump drops through a one-way platform: true. */
  drop_through: boolean;
  /** Lifts carry their rider sideways: true. */
  lift_carry: boolean;
  /** Lifts lend their speed to a jump: true. */
  lift_boost: boolean;
  /** Seconds after leaving a lift in which a jump still gains its speed: 0.16. */
  lift_boost_time: number;
  /** Springs throw: true. */
  springs: boolean;
  /** How high a spring throws: 260. */
  spring_height: number;
  /** Ladders can be climbed: true. */
  ladders: boolean;
  /** Speed on a ladder: 170. */
  climb_speed: number;
  /** Hazards are reported as `hurt`: true. */
  hazards: boolean;
  /** A collider's friction counts: true. */
  ground_friction: boolean;
  /** A collider's belt counts: true. */
  belts: boolean;
  /** About a 32nd of the body's height. It sizes the controller's small allowances, and `scaled` sets it: 1. */
  unit: number;
}
