// Begins each script that is fetched later: what extras.js lends it from the main one.
const { all, one, on, byId, room, texts, guarded, touched, waiting, closeDetails, warn, curtain, sound, fetchScript } = document.currentScript.lent;
