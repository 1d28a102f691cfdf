// The shapes of what the stand-in sends to the page.

/**
 * @typedef {"private" | "group" | "friend"} Tab
 * @typedef {{unix_time?: number, date_time_format?: string}} Time
 * @typedef {{type: string, offset: number, length: number, url?: string} & Time} Entity
 * @typedef {{command: string, description: string}} Command
 * @typedef {{id: string, name: string, size: number, pixels: [number, number] | null}} Attachment
 * @typedef {{sender: string, text: string}} Quoted
 */

/**
 * @typedef {object} ChatChoice
 * @property {string} [query]
 * @property {boolean} [allow_user_chats]
 * @property {boolean} [allow_bot_chats]
 * @property {boolean} [allow_group_chats]
 */

/**
 * @typedef {object} Button
 * @property {string} text
 * @property {string} [style]
 * @property {string} [callback_data]
 * @property {string} [url]
 * @property {{text: string}} [copy_text]
 * @property {{url: string}} [web_app]
 * @property {string} [switch_inline_query]
 * @property {string} [switch_inline_query_current_chat]
 * @property {ChatChoice} [switch_inline_query_chosen_chat]
 */

/**
 * @typedef {object} Poll
 * @property {string} question
 * @property {string[]} options
 * @property {number[]} counts
 * @property {number[]} correct
 * @property {number | null} chosen
 * @property {boolean} canVote
 * @property {{text: string, entities: Entity[]}} explanation
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {string} sender
 * @property {boolean} mine
 * @property {boolean} fromBot
 * @property {boolean} viaBot
 * @property {number} date
 * @property {number} edits
 * @property {boolean} silent
 * @property {string} text
 * @property {Entity[]} entities
 * @property {Button[][]} keyboard
 * @property {string | null} sticker
 * @property {Attachment | null} file
 * @property {Poll | null} poll
 * @property {Quoted | null} reply
 */

/**
 * @typedef {object} Chat
 * @property {string} key Its name in the page's addresses.
 * @property {string} title
 * @property {boolean} started
 * @property {[string, number] | null} action
 * @property {Command[]} commands
 * @property {Message[]} messages
 */

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {string} language
 * @property {string} username The bot's.
 * @property {string} description The bot's.
 * @property {{text?: string, web_app?: {url: string}}} menuButton
 * @property {string | null} mainApp The address of the bot's Main Mini App.
 * @property {Chat} private
 * @property {Chat} group
 * @property {Record<number, Chat>} dialogs By the other person's index.
 */

/**
 * @typedef {object} InlineAnswer
 * @property {string} id
 * @property {{id: string, title?: string, description?: string, photo_file_id?: string}[]} results
 * @property {{text: string, start_parameter?: string, web_app?: {url: string}} | null} button
 */

export {};
