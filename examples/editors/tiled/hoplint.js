// For Tiled 1.8 or later. On saving a map or a tileset, runs hoplint and lists its findings in the
// Issues view. Activating one opens its map and selects the tile or object.
//
// Copy this file to the folder that Preferences > Plugins > Extensions opens.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{layer: ?string, room: ?string, object: boolean, x: number, y: number, tile: Point}} Place
 * @typedef {{rule: string, severity: string, message: string, help: ?string, place?: Place}} Finding
 * @typedef {{path: string, name: ?string, findings: Finding[]}} Level
 * @typedef {{path: ?string, message: string, line?: number}} Failure
 * @typedef {{levels: Level[], errors?: Failure[]}} Report
 * @typedef {{text: string, isError: boolean, file: string, place?: Place}} Issue
 */

// All of Tiled's scripts share one global scope.
(() => {
  // A full path, if it is not on the PATH.
  const PROGRAM = "hoplint";
  // Tiled is frozen while hoplint runs.
  const PATIENCE_SECONDS = 30;

  /** @type {Map<string, Issue[]>} What was last listed for each level's file. */
  const listed = new Map();

  /** @type {(file: string) => ?string} The nearest folder above with settings. */
  const projectOf = (file) => {
    const folder = FileInfo.path(file);
    if (folder === file) return null;
    return File.exists(FileInfo.joinPaths(folder, ".hoplint.yaml")) ? folder : projectOf(folder);
  };

  /** @type {(folder: string, path: string) => string} */
  const resolve = (folder, path) =>
    FileInfo.isAbsolutePath(path) ? path : FileInfo.cleanPath(FileInfo.joinPaths(folder, path));

  /** @type {(project: string, file: string) => Report} */
  const run = (project, file) => {
    const process = new Process();
    process.workingDirectory = project;
    try {
      // As in the commit hook, a tileset or a room stands for the maps that use it.
      if (!process.start(PROGRAM, ["check", "--only-levels", "--format", "json", file]))
        throw new Error(`cannot run ${PROGRAM}; put it on the PATH, or set PROGRAM in hoplint.js`);
      if (!process.waitForFinished(PATIENCE_SECONDS * 1000)) {
        process.kill();
        throw new Error(`stopped after ${PATIENCE_SECONDS} s; run it in a terminal`);
      }

      const output = process.readStdOut();
      if (!output) throw new Error(process.readStdErr().trim() || "it ended without a report");
      return JSON.parse(output);
    } finally {
      process.close();
    }
  };

  /** @type {(parent: TileMap | GroupLayer, name: ?string) => Layer[]} Names may repeat. */
  const layersNamed = (parent, name) => {
    let found = [];
    for (let i = 0; i < parent.layerCount; i++) {
      const layer = parent.layerAt(i);
      if (layer.isGroupLayer) found = found.concat(layersNamed(layer, name));
      else if (layer.name === name) found.push(layer);
    }
    return found;
  };

  /** @type {(layers: Layer[], at: Point) => ?MapObject} */
  const objectAt = (layers, at) => {
    for (const layer of layers.filter((each) => each.isObjectLayer))
      for (const object of layer.objects)
        if (Math.abs(object.x - at.x) < 0.01 && Math.abs(object.y - at.y) < 0.01) return object;
    return null;
  };

  /** @type {(issue: Issue) => void} */
  const reveal = ({ file, place }) => {
    if (!place && file.endsWith(".world")) return;
    const map = tiled.open(file);
    if (!map || !map.isTileMap || !place) return;

    const { x, y } = place.tile;
    const layers = layersNamed(map, place.layer);
    const object = place.object ? objectAt(layers, place) : null;
    const painted = layers.find((layer) => layer.isTileLayer && layer.tileAt(x, y));
    const layer = object ? object.layer : painted || layers[0];

    if (layer) map.currentLayer = layer;
    map.selectedObjects = object ? [object] : [];
    map.selectedArea.set(Qt.rect(x, y, 1, 1));
    tiled.mapEditor.currentMapView.centerOn((x + 0.5) * map.tileWidth, (y + 0.5) * map.tileHeight);
  };

  /** @type {(project: string, level: Level, finding: Finding) => Issue} */
  const issueOf = (project, level, { rule, severity, message, help, place }) => {
    // The maps of a world are named from its folder.
    let file = resolve(project, level.path);
    const room = (place && place.room) || level.name;
    if (room && file.endsWith(".world")) file = resolve(FileInfo.path(file), room);

    const where = FileInfo.fileName(file) + (place ? ` (${place.tile.x}, ${place.tile.y})` : "");
    const text = `${where}: ${severity}[${rule}]: ${message}` + (help ? `; ${help}` : "");
    return { text, isError: severity === "error", file, place };
  };

  /** @type {(path: string, issues: Issue[]) => void} */
  const list = (path, issues) => {
    for (const issue of issues) {
      if (issue.isError) tiled.error(issue.text, () => reveal(issue));
      else tiled.warn(issue.text, () => reveal(issue));
    }

    // A script cannot take an issue off the list, so say that some no longer hold.
    const texts = new Set(issues.map((issue) => issue.text));
    const gone = (listed.get(path) || []).filter((issue) => !texts.has(issue.text));
    listed.set(path, issues);
    if (gone.length > 0)
      tiled.warn(
        `${FileInfo.fileName(path)}: ${gone.length} fixed, ${issues.length} left at ` +
          `${Qt.formatTime(new Date(), "hh:mm:ss")}; press Clear and save to list only those left`,
        () => {},
      );
  };

  /** @type {(project: string, file: string) => void} */
  const check = (project, file) => {
    const report = run(project, file);
    for (const { path, line, message } of report.errors || [])
      tiled.error(`${path || "hoplint"}${line ? `:${line}` : ""}: ${message}`, () => {});

    const issuesByPath = new Map();
    for (const level of report.levels) {
      const path = resolve(project, level.path);
      const issues = level.findings.map((finding) => issueOf(project, level, finding));
      issuesByPath.set(path, (issuesByPath.get(path) || []).concat(issues));
    }
    issuesByPath.forEach((issues, path) => list(path, issues));
  };

  tiled.assetSaved.connect((asset) => {
    const project = projectOf(asset.fileName);
    try {
      if (project) check(project, asset.fileName);
    } catch (error) {
      tiled.error(`hoplint: ${error.message}`, () => {});
    }
  });
})();
