// The types of what the server sends. bot/webapp/frames makes it. Light is colour 0, and Red colour 1.

/**
 * @typedef {{screen: "home" | "table" | "review" | "exercise" | "analysis" | "editor", id: number}} Place
 * @typedef {{do: string} & Record<string, unknown>} Request
 * @typedef {"plain" | "main" | "danger"} Tone
 * @typedef {{label: string, tone: Tone, request?: Request, copy?: string, telegram?: string}} Button
 * @typedef {{title: string, lines: string[], buttons: Button[], winner?: number | null}} Card
 * @typedef {{place: Place, language: string}} Frame
 */

/**
 * @typedef {object} Reply Also what the server says unasked.
 * @property {string} [refusal]
 * @property {string} [notice]
 * @property {Card} [sheet]
 * @property {Form} [form]
 * @property {Button | null} [call] What waits elsewhere, if anything does.
 * @property {Rolls} [rolls]
 * @property {boolean} [lost] The socket closed first, so it may or may not have been done.
 */

/**
 * @typedef {object} Layout
 * @property {boolean} mirrored
 * @property {number[]} facing The other colour's number for each point.
 * @property {number} colour By whose own numbering the points are known.
 * @property {number[]} numbers What is printed at its points 1 to 24.
 */

/**
 * @typedef {number[][]} Counts For each colour in its own numbering: the tray, 24 points, the bar.
 * @typedef {{value: number, owner: number | null, offered: boolean}} Cube
 * @typedef {{checkers: Counts, decider: number | null, dice: number[] | null, cube: Cube | null}} Position
 * @typedef {{name: string, score: number | null, rating?: string | null}} Player
 * @typedef {[start: number, end: number]} Leg
 * @typedef {[start: number, end: number, die: number, hits: boolean, node: number]} Branch
 */

/**
 * @typedef {object} Decision
 * @property {Request} request Takes the move.
 * @property {string[]} choices Other than a play.
 * @property {Branch[][] | null} tree The steps that may follow at each node. A turn begins at node 1.
 * @property {boolean} race
 * @property {boolean} shortcut
 */

/**
 * @typedef {object} Happening
 * @property {number} colour
 * @property {number[] | null} dice Of a play.
 * @property {[start: number, end: number, hits: boolean][]} steps
 * @property {boolean} forced
 * @property {string} text
 */

/**
 * @typedef {object} Clock In seconds.
 * @property {boolean} running
 * @property {number} pause Before a running clock goes on.
 * @property {number} left To the decider.
 * @property {number[]} banks
 */

/**
 * @typedef {object} Cup
 * @property {string} fingerprint
 * @property {number} firstRoll That it fixes.
 * @property {number} thrown
 * @property {number[]} sides The viewer's: 0 has number A, and 1 has B.
 * @property {boolean} wantsNumber They have set none since this fingerprint.
 * @property {Card | null} restart Why the chain before was given up, if it was.
 */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {Layout} layout
 * @property {Position} position
 * @property {Player[]} players
 * @property {Decision | null} decision
 * @property {string} prompt
 */

/**
 * @typedef {object} TableFields
 * @property {number} game
 * @property {number} version
 * @property {number} happened How many events the game has had, of which `events` are the last.
 * @property {Happening[]} events
 * @property {string[]} story
 * @property {string} note
 * @property {Leg[]} hint
 * @property {Request | null} askHint
 * @property {Clock | null} clock
 * @property {Card | null} card
 * @property {boolean} isSeated
 * @property {boolean} isQuestioned By the tutor.
 * @property {Card | null} talk
 * @property {Button[]} menu
 * @property {Cup | null} dice
 * @typedef {Frame & Board & TableFields} Table
 */

/**
 * @typedef {object} Rolls
 * @property {string} secret
 * @property {string} fingerprint
 * @property {number} hashings
 * @property {[count: number, a: string, b: string, played: number[]][]} throws
 * @property {number | null} earlier
 * @property {number | null} later
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {[value: unknown, label: string, meaning: string][]} options
 * @property {Record<string, unknown[]>} when The values of other fields that it is for.
 * @typedef {{title: string, values: Record<string, unknown>, fields: Field[], submit: Button}} Form
 */

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} detail
 * @property {string} badge
 * @property {Tone} tone
 * @property {{layout: Layout, checkers: Counts}} [board]
 * @property {Request} [request]
 * @property {Card} [sheet]
 * @typedef {{icon: string, label: string, form: Form}} Start
 * @typedef {Frame & {starts: Start[], search: Card | null, study: Button[], running: Entry[], finished: Entry[]}} Home
 */

/**
 * @typedef {{kind: "last" | "played" | "best", colour: number, legs: Leg[]}} Play A last one has been made.
 * @typedef {object} Finding
 * @property {string} heading
 * @property {string[]} lines
 * @property {{cells: string[], legs: Leg[], isPlayed: boolean}[]} candidates
 * @property {string[]} legend
 * @property {Button[]} buttons
 * @property {Play[]} plays
 */

/**
 * @typedef {object} Moment A move of a reviewed game, or last its end.
 * @property {string} label
 * @property {number} mark From 1 for an inaccuracy to 3 for a blunder.
 * @property {boolean} isOwn
 * @property {number | null} win Light's chance.
 * @property {Layout | null} layout If the numbers follow the mover.
 * @property {Position} position
 * @property {Finding} finding
 */

/**
 * @typedef {Frame & Pick<Board, "title" | "layout" | "players">} Titled
 * @typedef {Titled & {moments: Moment[], figures: string[][], games: Button[]}} Review
 * @typedef {Frame & Board & {version: number, finding: Finding | null, menu: Button[]}} Question
 * @typedef {{label: string, layouts: Layout[], start: Counts, hasBar: boolean, form: Form}} Game
 * @typedef {Titled & {prompt: string, variant: string, checkers: Counts, variants: Record<string, Game>}} Editor
 */

export {};
