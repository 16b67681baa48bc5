/** Whether the arcade is embedded in another page, whose focus and history it must leave alone. */
export const IS_FRAMED = self !== top;
