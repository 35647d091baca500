// A Phaser game with a tile map, slopes and a moving platform. Phaser draws it and reads the keys. Ledge moves it, so
// Phaser's own physics stays off.
import {
  Camera2D,
  Character,
  FixedStep,
  type Input,
  type TileKind,
  tick_seconds,
  World,
} from "ledge-side-scroller/toolbox";
import Phaser from "phaser";

const tile_size = 32;
const view = { width: 960, height: 540 };

// A tile's number is its place in the tileset, and -1 is empty, as in a map from Tiled's CSV.
const legend: Record<number, TileKind> = {
  0: "solid",
  1: "solid",
  2: "slope_up",
  3: "slope_down",
  4: "one_way",
  5: "solid",
  6: "solid",
};
const characters = "#_ud=<>"; // soil, turf, two slopes, a plank, and the soil under each slope
const tiles = [
  ...Array<string>(8).fill(""),
  "#                                                              #",
  "#                  ====                                        #",
  "#                                                    u_________#",
  "#            u___d                                  u<##########",
  "#           u<###>d         u__                    u<###########",
  "#___________<#####>_________<##         ___________<############",
  "###############################         ########################",
  "###############################         ########################",
  "###############################         ########################",
].map((row) => [...row.padEnd(64)].map((character) => characters.indexOf(character)));

const bounds = { left: 0, top: 0, width: 64 * tile_size, height: tiles.length * tile_size };
const start = { x: 100, y: 13 * tile_size };
const goal = { x: 60 * tile_size, y: 10 * tile_size };
const platform = { box: { left: 1000, top: 384, width: 128, height: 16 }, travel: { x: 150, y: 32 }, seconds: 1.5 };

/** Paints the pictures that a real game would load. */
function make_textures(scene: Phaser.Scene): void {
  const pen = scene.add.graphics();
  const [brown, green, wood] = [0x7a5238, 0x5cb94a, 0xc8934f];
  pen.fillStyle(brown).fillRect(0, 0, 64, 32).fillTriangle(64, 32, 96, 0, 96, 32).fillTriangle(96, 0, 128, 32, 96, 32);
  pen.fillRect(160, 0, 64, 32);
  pen.fillStyle(green).fillTriangle(160, 0, 169, 0, 160, 9).fillTriangle(224, 0, 215, 0, 224, 9);
  pen.fillRect(32, 0, 32, 7);
  pen.fillTriangle(64, 32, 96, 0, 96, 9).fillTriangle(64, 32, 96, 9, 73, 32);
  pen.fillTriangle(128, 32, 96, 0, 96, 9).fillTriangle(128, 32, 96, 9, 119, 32);
  pen
    .fillStyle(wood)
    .fillRect(128, 0, 32, 10)
    .generateTexture("tiles", characters.length * tile_size, tile_size);
  pen.clear().fillStyle(0x7048e8).fillRoundedRect(0, 0, 24, 32, 8);
  pen.fillStyle(0xffffff).fillRect(10, 8, 4, 8).fillRect(17, 8, 4, 8).generateTexture("hero", 24, 32);
  pen.clear().fillStyle(0xffffff).fillRect(0, 0, 4, 64);
  pen.fillStyle(0xe0344b).fillTriangle(4, 0, 36, 12, 4, 24).generateTexture("flag", 36, 64).destroy();
}

class Meadow extends Phaser.Scene {
  readonly #world = World.from_tiles(tiles, { tile_size, legend, lifts: [platform] });
  readonly #hero = new Character({ position: start });
  readonly #camera = new Camera2D({ viewport: view, bounds, look_ahead: { x: 120 }, smoothing: 0.85 });
  readonly #clock = new FixedStep();
  readonly #status = document.querySelector("[role=status]") as HTMLElement;
  #keys!: Phaser.Types.Input.Keyboard.CursorKeys;
  #hero_sprite!: Phaser.GameObjects.Image;
  #platform_sprite!: Phaser.GameObjects.Rectangle;

  create(): void {
    make_textures(this);
    for (let hill = 0; hill < 6; hill++)
      this.add
        .ellipse(260 * hill, 520, 460, 380 + 110 * (hill % 3), hill % 2 ? 0x9fd3c7 : 0xaadbd8)
        .setScrollFactor(0.3);
    const map = this.make.tilemap({ data: tiles, tileWidth: tile_size, tileHeight: tile_size });
    map.createLayer(0, map.addTilesetImage("tiles") as Phaser.Tilemaps.Tileset);
    this.add.image(goal.x, goal.y, "flag").setOrigin(0, 1);
    this.#platform_sprite = this.add.rectangle(0, 0, platform.box.width, platform.box.height, 0xc8934f).setOrigin(0);
    this.#hero_sprite = this.add.image(0, 0, "hero").setOrigin(0.5, 1);
    this.#keys = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys();
    this.#camera.center_on(start);
    this.#status.textContent = "Arrows run, Space jumps, Shift dashes.";
  }

  override update(_time: number, milliseconds: number): void {
    const { left, right, up, down, space, shift } = this.#keys;
    const input = {
      left: left.isDown,
      right: right.isDown,
      up: up.isDown,
      down: down.isDown,
      jump: space.isDown,
      dash: shift.isDown,
    };
    for (let ticks = this.#clock.advance(milliseconds / 1000); ticks > 0; ticks--) this.#tick(input);

    const { position, facing } = this.#hero;
    this.#hero_sprite.setPosition(position.x, position.y).setFlipX(facing < 0);
    for (const box of this.#world.lift_boxes()) this.#platform_sprite.setPosition(box.left, box.top);
    this.cameras.main.centerOn(this.#camera.center.x, this.#camera.center.y);
  }

  #tick(input: Input): void {
    const hero = this.#hero;
    this.#world.advance();
    hero.step(input, this.#world);
    if (hero.box.top > bounds.height) {
      hero.teleport(start, this.#world);
      this.#camera.center_on(start);
    }
    if (hero.position.x > goal.x) this.#status.textContent = "You made it!";
    this.#camera.follow(hero.position, hero.velocity, tick_seconds);
  }
}

new Phaser.Game({ ...view, parent: "game", backgroundColor: "#bfe6fa", pixelArt: true, scene: Meadow });
