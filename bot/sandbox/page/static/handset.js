// What the parts of a phone may ask of the phone, so that none of them has to import it.

/** @import { Chat, ChatChoice, Message, Person, Tab } from "./views.js" */
/** @import { wordsIn } from "./words.js" */

/**
 * @typedef {object} Handset
 * @property {Person} view
 * @property {Tab} tab
 * @property {boolean} hasIcon
 * @property {ReturnType<typeof wordsIn>} words
 * @property {HTMLTextAreaElement} input
 * @property {{type(query: string): void, typeElsewhere(choice: ChatChoice): void}} inline
 * @property {(selector: string) => HTMLElement} find
 * @property {(testId: string) => HTMLElement} part
 * @property {(tab: Tab) => Chat} chatOf
 * @property {(tab: Tab) => void} switchTo
 * @property {(text: string) => void} write
 * @property {(text: string) => void} command
 * @property {(text: string) => void} copy
 * @property {(text: string) => void} toast
 * @property {(text: string, choices?: Record<string, string>) => Promise<string>} ask
 * @property {(message: Message) => void} replyTo
 * @property {(message: Message, data: string) => Promise<void>} press
 * @property {(action: string, fields: Record<string, string>) => Promise<any>} post
 * @property {(address: string) => void} open
 * @property {(address: string) => void} openApp
 * @property {(id: string) => Promise<boolean>} share
 * @property {(address: string, initData: string) => void} showApp
 */

export {};
