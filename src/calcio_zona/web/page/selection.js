// The footballer who has been tapped, and what he could do next.

/** @typedef {"move" | "pass" | "cross"} Mode A way of using an empty square. */

/** @type {Mode[]} */
const MODES = ["move", "pass", "cross"];

export class Selection {
  /**
   * An empty square means a run until the person says otherwise, even if no run is legal: a run
   * that breaks a rule must get its ruling, and never be taken for a pass. Only a taker who must
   * kick starts with his kick.
   * @type {Mode}
   */
  mode = "move";
  /** Until the person chooses a mode, the ball goes to a team-mate by whichever kick reaches him. */
  isChosen = false;

  /**
   * @param {Wire.LivePosition} scene
   * @param {Wire.Piece} man
   */
  constructor(scene, man) {
    this.scene = scene;
    this.man = man;
    this.square = man.square;
    this.taps = scene.offers?.taps[man.square] ?? {};
    this.odds = scene.odds.filter(({ source }) => source === man.square);
    if (man.square === scene.offers?.kicker) this.mode = this.modes[1];
  }

  get takesAnyKick() {
    return this.mode === "move" || !this.isChosen;
  }

  get modes() {
    return MODES.filter((mode) => mode === "move" || mode in this.taps);
  }

  /** Each square's kinds of mark. Of the other modes' squares, only team-mates are marked. */
  get marks() {
    /** @type {Record<string, string[]>} */
    const marks = {};
    for (const [kind, targets] of Object.entries(this.taps)) {
      const waits = kind !== this.mode && MODES.some((mode) => mode === kind);
      for (const square of targets.split(" ")) {
        if (waits && !(this.takesAnyKick && this.manOn(square))) continue;
        marks[square] = [...(marks[square] ?? []), kind];
      }
    }
    return marks;
  }

  get tags() {
    return Object.fromEntries(this.odds.map(({ target, chance }) => [target, chance]));
  }

  /** His own buttons, such as Shoot, each with its chance. */
  get choices() {
    return (this.scene.offers?.footballers[this.square] ?? []).map((choice) => {
      const odds = this.odds.find(({ kind }) => kind === choice.kind);
      return odds ? { ...choice, label: `${choice.label} ${odds.chance}` } : choice;
    });
  }

  /** @param {string} square */
  manOn(square) {
    return this.scene.pieces.find((man) => man.square === square);
  }

  /** @param {string} square */
  isTeamMate(square) {
    return this.manOn(square)?.side === this.man.side;
  }

  /**
   * The request that a tap on a square makes, or null if the tap only picks another footballer.
   * @param {string} target
   * @returns {Sent.Tap | null}
   */
  request(target) {
    const mayKick = this.scene.offers?.spending && this.square === this.scene.ball;
    if (target === this.square || (this.isTeamMate(target) && !mayKick && !this.marks[target]))
      return null;
    return {
      do: "tap",
      source: this.square,
      target,
      kind: this.mode === "move" || (this.takesAnyKick && this.manOn(target)) ? null : this.mode,
    };
  }
}
