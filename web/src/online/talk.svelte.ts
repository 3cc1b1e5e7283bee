/** What outlives the chat's tab: a half-written line, and whether the chat is in sight. */
export const talk = $state({ draft: "", open: false });
