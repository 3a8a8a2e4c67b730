// Beetle: a Phaser platformer. A beetle (b) patrols its floor. It kills from the side, and throws a
// player who lands on it higher than any jump. index.html and headless.mjs both play this scene.

// Pixels and seconds.
export const TILE = 16;
const RUN_SPEED = 120;
const JUMP_SPEED = 345;
const BOUNCE_SPEED = 520;
const BEETLE_SPEED = 45;

export const PHYSICS = { default: "arcade", arcade: { gravity: { y: 1350 }, fps: 60 } };

export class Play extends Phaser.Scene {
  // `readButtons` returns the letters of the buttons that are held, such as "RJ".
  create({ level, readButtons }) {
    const rows = level.trimEnd().split(/\r?\n/);
    this.status = "alive";
    this.jumpHeld = false;
    this.physics.world.setBounds(0, 0, rows[0].length * TILE, rows.length * TILE);
    this.physics.world.setBoundsCollision(true, true, false, false);

    const walls = this.addTiles(rows, /#+/g, 0x808080);
    const spikes = this.addTiles(rows, /\^+/g, 0xcd0000);
    const goals = this.addTiles(rows, /G/g, 0x00cd00);
    this.beetles = this.addActors(rows, /b/g, 14, 10, 0xff9900);
    [this.player] = this.addActors(rows, /P/g, 12, 14, 0xffffff);
    if (!this.player) throw new Error("the level has no P");

    this.player.body.blocked.down = true;
    for (const beetle of this.beetles) beetle.body.setVelocityX(BEETLE_SPEED).setBounceX(1);

    this.physics.add.collider([this.player, ...this.beetles], walls);
    this.physics.add.overlap(this.player, this.beetles, (_, beetle) => this.meet(beetle));
    this.physics.add.overlap(this.player, spikes, () => (this.status = "dead"));
    this.physics.add.overlap(this.player, goals, () => (this.status = "goal"));

    // Before the physics, so that a button acts on the tick in which it is pressed.
    const steer = () => this.steer(readButtons());
    this.events.on("preupdate", steer);
    this.events.once("shutdown", () => this.events.off("preupdate", steer));
  }

  steer(held) {
    const body = this.player.body;
    body.setVelocityX(RUN_SPEED * (held.includes("R") - held.includes("L")));

    if (held.includes("J") && !this.jumpHeld && body.blocked.down) body.setVelocityY(-JUMP_SPEED);
    this.jumpHeld = held.includes("J");
  }

  update() {
    if (this.player.body.top > this.physics.world.bounds.bottom) this.status = "dead";
  }

  meet(beetle) {
    const body = this.player.body;
    if (body.prev.y + body.height <= beetle.body.top) body.setVelocityY(-BOUNCE_SPEED);
    else if (body.velocity.y >= 0) this.status = "dead";
  }

  // One rectangle for each match in the rows, which fills the tiles that matched.
  addRectangles(rows, pattern, colour) {
    return rows.flatMap((tiles, row) =>
      [...tiles.matchAll(pattern)].map((run) =>
        this.add.rectangle(run.index * TILE, row * TILE, run[0].length * TILE, TILE, colour),
      ),
    );
  }

  addTiles(rows, pattern, colour) {
    return this.addRectangles(rows, pattern, colour).map((tiles) =>
      this.physics.add.existing(tiles.setOrigin(0), true),
    );
  }

  // Each stands in the middle of its tile's floor.
  addActors(rows, pattern, width, height, colour) {
    return this.addRectangles(rows, pattern, colour).map((actor) => {
      actor.setSize(width, height).setPosition(actor.x + TILE / 2, actor.y + TILE - height / 2);
      this.physics.add.existing(actor).body.setCollideWorldBounds(true);
      return actor;
    });
  }
}
