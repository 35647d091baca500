// Ledge's commands for Tiled's Map menu.
// An installed copy is known by the line above, which must stay as it is.
// `ledge tiled install` copies this file, with the program's place filled in. All extensions share one scope,
// and the engine of Tiled 1.8 has nothing later than ES2016.
(() => {
  const program = "ledge";

  /**
   * @typedef {{ x: number, y: number, room?: string }} Place
   * @typedef {{ kind: string, text: string, caption: string, fails: boolean, at?: Place, answer?: string }} Remark
   * @typedef {{ passes: boolean, error?: string, summary?: string, remarks?: Remark[], route?: [number, number][][] }} Report
   */

  /** A game ends when its process is no longer referred to. @type {Process[]} */
  const games = [];
  /** For each copy that shows a route, the map that it is of. @type {Map<string, string>} */
  const originals = new Map();

  /** Ledge reads the file, so what is unsaved is saved first. @returns {TileMap | undefined} */
  function savedMap() {
    const original = tiled.activeAsset && originals.get(tiled.activeAsset.fileName);
    if (original) tiled.open(original);
    const map = tiled.activeAsset;
    if (!map || !map.isTileMap) return undefined;
    if (map.modified || !map.fileName) tiled.trigger("Save");
    return map.fileName && !map.modified ? /** @type {TileMap} */ (map) : undefined;
  }

  /** @param {string[]} words @returns {Process | undefined} */
  function launch(words) {
    const process = new Process();
    process.codec = "UTF-8";
    if (process.start(program, words)) return process;
    tiled.alert(`Ledge was not found at ${program}. Run "ledge tiled install" again.`);
    return undefined;
  }

  /** @param {TileMap} map @returns {Report | undefined} */
  function reportOn(map) {
    const process = launch(["check", "--json", "--", map.fileName]);
    if (!process) return undefined;
    process.waitForFinished(-1);
    const output = process.readStdOut();
    const error = process.readStdErr().trim();
    process.close();
    return output ? JSON.parse(output) : { passes: false, error };
  }

  /** Doors may lead to other maps, whose places are their own. @param {string} file @param {Place} place */
  function isIn(file, place) {
    return !place.room || place.room === FileInfo.fileName(file);
  }

  /** @param {string} file @param {Place | undefined} place */
  function leadTo(file, place) {
    return () => {
      tiled.open(file);
      if (place && isIn(file, place)) tiled.mapEditor.currentMapView.centerOn(place.x, place.y);
    };
  }

  /** @param {TileMap} map @param {Report} report */
  function listIssues(map, report) {
    const file = map.fileName;
    const time = new Date().toTimeString().slice(0, 8);
    const head = `${time} ${FileInfo.fileName(file)}`;
    const remarks = report.remarks || [];
    const deadEnd = remarks.find((remark) => remark.kind === "dead_end");
    // The view lists only warnings and errors, and a script can neither add anything else nor clear it.
    (report.passes ? tiled.warn : tiled.error)(
      `${head}: ${report.error || report.summary}`,
      leadTo(file, deadEnd && deadEnd.at),
    );
    for (const remark of remarks.filter((one) => one !== deadEnd).slice(0, 50)) {
      const text = remark.answer ? `${remark.text}  In ledge.toml: ${remark.answer}` : remark.text;
      (remark.fails ? tiled.error : tiled.warn)(`${head}: ${text}`, leadTo(file, remark.at));
    }
  }

  /** @param {string} file @param {Report} report @returns {ObjectGroup} */
  function layerOf(file, report) {
    const layer = new ObjectGroup("Ledge");
    layer.color = "#1d6fe0";
    for (const line of report.route || []) {
      const route = new MapObject();
      route.shape = MapObject.Polyline;
      route.polygon = line.map(([x, y]) => ({ x, y }));
      layer.addObject(route);
    }
    for (const remark of report.remarks || []) {
      if (!remark.at || !isIn(file, remark.at)) continue;
      const mark = new MapObject(remark.caption);
      mark.shape = MapObject.Point;
      mark.x = remark.at.x;
      mark.y = remark.at.y;
      layer.addObject(mark);
    }
    layer.locked = true;
    return layer;
  }

  /** On a copy in a tab of its own, since even a layer that is removed again uses up the map's ids. @param {TileMap} map @param {Report} report */
  function showRoute(map, report) {
    const format = tiled.mapFormat("tmx");
    const file = `${FileInfo.path(tiled.extensionsPath)}/route of ${FileInfo.completeBaseName(map.fileName)}.tmx`;
    for (const asset of tiled.openAssets) if (asset.fileName === file) tiled.close(asset);
    if (!format || !format.read || !format.write) return;
    format.write(map, file);
    const copy = format.read(file);
    copy.addLayer(layerOf(map.fileName, report));
    format.write(copy, file);
    originals.set(file, map.fileName);
    tiled.open(file);
  }

  /** With the offsets of the groups round it. @param {Layer | null} layer @returns {Place} */
  function offsetOf(layer) {
    if (!layer) return { x: 0, y: 0 };
    const outer = offsetOf(layer.parentLayer);
    return { x: outer.x + layer.offset.x, y: outer.y + layer.offset.y };
  }

  /** Measured from the object's position, before it is turned. @param {MapObject} object @returns {Place[]} */
  function cornersOf(object) {
    if (object.polygon.length > 0) return object.polygon;
    let left = 0;
    let top = 0;
    if (object.tile) {
      // The alignments are numbered from 1, row by row. With none, a tile stands on its bottom left corner.
      const { objectAlignment, tileOffset } = object.tile.tileset;
      const index = (Number(objectAlignment) || 7) - 1;
      left = object.width * (tileOffset.x / (object.tile.width || 1) - (index % 3) / 2);
      top = object.height * (tileOffset.y / (object.tile.height || 1) - Math.floor(index / 3) / 2);
    }
    return [0, 1, 2, 3].map((corner) => ({
      x: left + (corner % 2) * object.width,
      y: top + Math.floor(corner / 2) * object.height,
    }));
  }

  /** Its foot, or its top if it is ground. @param {MapObject} object @returns {Place} */
  function placeOf(object) {
    const angle = (object.rotation * Math.PI) / 180;
    const xs = cornersOf(object).map(({ x, y }) => x * Math.cos(angle) - y * Math.sin(angle));
    const ys = cornersOf(object).map(({ x, y }) => x * Math.sin(angle) + y * Math.cos(angle));
    const label = object.className || object.type || object.name || (object.layer ? object.layer.name : "");
    const isGround = /solid|one.?way|lift|platform|collision|ground/i.test(label) && !/background/i.test(label);
    const offset = offsetOf(object.layer);
    return {
      x: offset.x + object.x + (Math.min(...xs) + Math.max(...xs)) / 2,
      y: offset.y + object.y + (isGround ? Math.min(...ys) : Math.max(...ys)),
    };
  }

  /** Ledge lifts a start that is still inside the ground to its top. @param {TileMap} map @returns {Place | undefined} */
  function selectedPlace(map) {
    const object = map.selectedObjects[0];
    if (object) return placeOf(object);
    const area = map.selectedArea.boundingRect;
    if (area.width === 0) return undefined;
    const offset = offsetOf(map.currentLayer);
    return {
      x: offset.x + (area.x + area.width / 2) * map.tileWidth,
      y: offset.y + (area.y + area.height) * map.tileHeight,
    };
  }

  /** @param {TileMap} map @param {string[]} options */
  function play(map, options) {
    const game = launch(["play", "--no-intro"].concat(options, ["--", map.fileName]));
    if (!game) return;
    // It ends at once only if it cannot play the map.
    if (game.waitForFinished(700) && game.exitCode !== 0)
      tiled.error(game.readStdErr().trim(), leadTo(map.fileName, undefined));
    else games.push(game);
  }

  /** @param {string} name @param {string} text @param {string} shortcut @param {(map: TileMap) => void} run */
  function command(name, text, shortcut, run) {
    const action = tiled.registerAction(name, () => {
      const map = savedMap();
      if (map) run(map);
    });
    action.text = text;
    action.shortcut = shortcut;
    return { action: name };
  }

  tiled.extendMenu("Map", [
    { separator: true },
    command("LedgeCheck", "Check with Ledge", "F5", (map) => {
      const report = reportOn(map);
      if (report) listIssues(map, report);
    }),
    command("LedgeRoute", "Show Ledge's Route", "Shift+F5", (map) => {
      const report = reportOn(map);
      if (!report) return;
      listIssues(map, report);
      if (!report.error) showRoute(map, report);
    }),
    command("LedgePlay", "Play in Ledge", "F6", (map) => play(map, [])),
    command("LedgePlayFrom", "Play in Ledge from the Selection", "Shift+F6", (map) => {
      const place = selectedPlace(map);
      if (place) play(map, [`--start=${Math.round(place.x * 100) / 100},${Math.round(place.y * 100) / 100}`]);
      else tiled.alert("Select an object, or some tiles, where the hero should start.");
    }),
  ]);
})();
