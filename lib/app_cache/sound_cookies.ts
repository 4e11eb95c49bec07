/**
 * A game's sound buttons also leave their choice in a cookie, since the post may not arrive and a
 * kept page was drawn before it. The next page that comes from the server takes the choice over.
 */
export const SOUND_COOKIES = { sound: "lamma_sound", music: "lamma_music" };
