// Whatever has changed for someone who is waiting, the group's address leads to it.
let isLeaving = false;
keepUp(() => (isLeaving ? 10000 : 1000), () => {
  isLeaving = true;
  startOver();
});
