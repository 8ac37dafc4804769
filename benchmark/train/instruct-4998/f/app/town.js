document.addEventListener("alpine:init", () => {
  const read = (k) => JSON.parse(localStorage.getItem("barleyford-" + k));
  const write = (k, v) => localStorage.setItem("barleyford-" + k, JSON.stringify(v));

  Alpine.data("town", () => ({
    page: "map",
    menu: { map: "Town plan", find: "Look up facilities", help: "Handy help", join: "Get involved", tell: "Gripes and ideas" },
    zoom: 1,
    spot: null,
    spots: [
      { name: "Millrace Clinic", kind: "Health", street: "4 Weir Street", hours: "8:00-18:00", x: 8, y: 14 },
      { name: "Sheaf Pharmacy", kind: "Health", street: "27 Market Row", hours: "9:00-21:00", x: 54, y: 56 },
      { name: "Oast Primary", kind: "Schools", street: "11 Hop Lane", hours: "8:30-15:30", x: 29, y: 35 },
      { name: "Granary College", kind: "Schools", street: "90 Tithe Road", hours: "8:00-17:00", x: 74, y: 10 },
      { name: "Bridge Car Park", kind: "Parking", street: "2 Market Row", hours: "all day", x: 24, y: 84 },
    ],

    word: "",
    kind: "",
    get found() {
      const w = this.word.trim().toLowerCase();
      return this.spots.filter((s) => (!this.kind || s.kind == this.kind) && `${s.name} ${s.street} ${s.kind}`.toLowerCase().includes(w));
    },

    errand: { what: "Bulky waste pickup", name: "", home: "" },
    errands: [],
    askHelp() {
      this.requests.push({ ...this.errand });
      this.errand.name = this.errand.home = "";
    },

    projects: [
      { title: "Cycle lane on Tithe Road", votes: 84 },
      { title: "Lighting along the river path", votes: 57 },
      { title: "Allotments behind the mill", votes: 31 },
    ],
    backed: read("votes") || [],
    back(p) {
      this.backed.push(p.title);
      write("votes", this.backed);
    },

    draft: { sort: "Grievance", topic: "", story: "" },
    mail: read("mail") || [{ sort: "Grievance", topic: "Missed bin round", story: "Hop Lane was skipped on Tuesday.", day: "2026-03-11" }],
    send() {
      const { topic, story } = this.draft;
      this.mail.unshift({ sort: "Grievance", topic, story, day: new Date().toISOString().slice(0, 10) });
      write("mail", this.mail);
      this.draft = { sort: "Grievance", topic: "", story: "" };
    },
  }));
});
