// What a room's page shows at this moment.
const { byId, one } = Impostor.dom;

const texts = byId("texts").dataset;
const room = () => byId("room");
const version = () => Number(room().dataset.version);
const formOf = (action) => one(`form[action$="/${action}"]`);

Impostor.page = { texts, room, version, formOf };
