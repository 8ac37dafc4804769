const picture = (wall, shapes) =>
  "data:image/svg+xml;utf8," +
  encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="180" viewBox="0 0 320 180"><rect width="320" height="180" fill="${wall}"/><rect y="155" width="320" height="25" fill="#0003"/>${shapes}</svg>`
  );

export const exhibits = [
  {
    name: "Bronze Temple Bell", era: "c. 500 BC", origin: "Yellow River valley", material: "Cast bronze",
    text: "This bell sounds two notes, depending on where it is struck. It hung in a set of sixteen played at ancestral rites.",
    image: picture("#d9cdb4", '<path d="M152 18h16v22h-16z" fill="#4d4022"/><path d="M125 42q35-14 70 0l22 108q-57-20-114 0z" fill="#7d6a35"/><path d="M122 72h76M116 102h88" stroke="#4d4022" stroke-width="7" stroke-dasharray="7"/>'),
    film: "Casting the Temple Bell", scenes: ["A clay mould is carved.", "Molten bronze fills it.", "The bell is tuned by filing."],
  },
  {
    name: "Athenian Amphora", era: "c. 530 BC", origin: "Attica", material: "Fired clay",
    text: "Filled with olive oil, this jar was a prize at the city games. Its dark bands were painted in slip and fixed in three firings.",
    image: picture("#efe0c8", '<path d="M140 20h40l-6 26q58 30 0 98l10 12h-48l10-12q-58-68 0-98z" fill="#bf5b2a"/><path d="M143 34q-40 0-20 42M177 34q40 0 20 42M121 90h78" fill="none" stroke="#222" stroke-width="7"/>'),
    film: "An Amphora on the Wheel", scenes: ["The potter throws the body.", "Handles are joined.", "The kiln turns the slip black."],
  },
  {
    name: "Viking Longship", era: "c. 870", origin: "Oslo Fjord", material: "Oak and wool",
    text: "Overlapping planks made this hull light enough to carry between rivers. Thirty rowers drove it when the wind failed.",
    image: picture("#bfdbe6", '<path d="M160 16v110" stroke="#432" stroke-width="5"/><path d="M112 28h96v72h-96z" fill="#b33"/><path d="M136 28v72M184 28v72" stroke="#fff" stroke-width="16"/><path d="M45 80q15 42 115 40t115-40q-5 76-115 76T45 80" fill="#5b3a1e"/>'),
    film: "A Longship Sets Sail", scenes: ["Oak logs are split.", "Planks are riveted.", "The crew raises the sail."],
  },
  {
    name: "Golden Funeral Mask", era: "c. 1000", origin: "Northern Peru", material: "Hammered gold",
    text: "Beaten from a single sheet, this face covered a ruler in the tomb. Green stones once marked its winged eyes.",
    image: picture("#40323f", '<path d="M95 32h130v78q-65 80-130 0z" fill="#e2b53c"/><circle cx="132" cy="72" r="12" fill="#287"/><circle cx="188" cy="72" r="12" fill="#287"/><path d="M160 76l-9 28h18zM140 116h40v6h-40z" fill="#96701a"/>'),
    film: "Hammering the Golden Mask", scenes: ["An ingot is beaten thin.", "Features are pressed from behind.", "The surface is burnished."],
  },
  {
    name: "Persian Astrolabe", era: "1647", origin: "Isfahan", material: "Engraved brass",
    text: "By sighting a star, travellers could read the hour and their latitude. The pierced plate maps twenty-two bright stars.",
    image: picture("#22345a", '<g fill="none" stroke="#d8b45c" stroke-width="5"><circle cx="160" cy="94" r="58"/><circle cx="160" cy="82" r="32"/><circle cx="160" cy="24" r="10"/><path d="M112 130l96-72M102 94h116"/></g>'),
    film: "Reading an Astrolabe", scenes: ["A star is sighted.", "The plate is turned to match.", "The hour is read from the rim."],
  },
  {
    name: "Edo Dancing Fan", era: "c. 1780", origin: "Kyoto", material: "Paper and bamboo",
    text: "On stage this fan could stand for a wave, a cup or the rising moon. It was passed down through five generations of performers.",
    image: picture("#dfe6d2", '<path d="M160 152L55 72q105-100 210 0z" fill="#fff7e6"/><circle cx="160" cy="62" r="22" fill="#c33"/><path d="M160 152L55 72M160 152L110 34M160 152l50-118M160 152l105-80" stroke="#753" stroke-width="3"/>'),
    film: "Folding a Dancing Fan", scenes: ["Bamboo ribs are shaved.", "The paper is painted.", "Damp pleats are pressed."],
  },
];
