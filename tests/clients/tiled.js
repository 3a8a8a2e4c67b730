// A designer's session in Tiled, in a copy of examples/maps/tiled that also holds the extension.
// Tiled loads this as an extension. A script cannot read the Issues view, so the extension gets a
// `tiled` that also keeps what it lists there.
const issues = [];
const keeping = (method) => (text, activate) => {
  issues.push({ method, text, activate });
  tiled[method](text, activate);
};
const watched = {
  error: keeping("error"),
  warn: keeping("warn"),
  open: (file) => tiled.open(file),
  assetSaved: tiled.assetSaved,
  mapEditor: tiled.mapEditor,
};

const expect = (found, wanted) => {
  if (!String(found).includes(wanted)) throw new Error(`wanted "${wanted}", got "${found}"`);
};

// What saving lists.
const save = () => {
  issues.length = 0;
  tiled.trigger("Save");
  return `[${issues.map((issue) => `${issue.method} ${issue.text}`).join("\n")}]`;
};

const session = (map) => {
  const folder = FileInfo.path(map.fileName);
  new Function("tiled", new TextFile(`${folder}/hoplint.js`).readAll())(watched);
  expect(save(), "[]");

  // Without the bridge, the gap is too wide. The finding opens the map from another tab.
  const bridges = map.layers.find((layer) => layer.name === "Bridges");
  const edit = bridges.edit();
  for (const x of [15, 16, 17]) edit.setTile(x, 7, null);
  edit.apply();
  expect(save(), "[error quarry.tmx (12, 8): error[unreachable-goal]");
  const gap = issues[0];
  tiled.open(`${folder}/quarry.tsx`);
  expect(save(), gap.text);
  gap.activate();
  const area = map.selectedArea.boundingRect;
  expect(tiled.activeAsset.fileName, "quarry.tmx");
  expect([map.currentLayer.name, area.x, area.y, area.width, area.height], "Ground,12,8,1,1");

  map.undo();
  map.undo();
  expect(save(), "[warn quarry.tmx: 1 fixed, 0 left");

  const start = map.layers.find((layer) => layer.isObjectLayer).objects[0];
  start.y += 32;
  expect(save(), "[error quarry.tmx");
  issues[0].activate();
  expect(map.selectedObjects[0].name, "Start");

  const settings = new TextFile(`${folder}/.hoplint.yaml`, TextFile.WriteOnly);
  settings.writeLine("physics: {gravty: 1}");
  settings.commit();
  expect(save(), "[error .hoplint.yaml:1: ");
};

let begun = false;
tiled.activeAssetChanged.connect((map) => {
  if (begun || !map) return;
  begun = true;
  Qt.callLater(() => {
    try {
      session(map);
      console.warn("all well");
    } catch (error) {
      console.warn(`${error}\n${error.stack}`);
    }
    tiled.trigger("SaveAll");
    tiled.trigger("Quit");
  });
});
