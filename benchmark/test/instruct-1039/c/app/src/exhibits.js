export const exhibits = [
  {
    id: "bell", name: "Bronze Temple Bell", period: "5th century BC", origin: "Yellow River valley", material: "Cast metal",
    description: "This bell sounds two notes, depending on where it is struck. It hung in a set of sixteen and was rung at harvest rites.",
    video: { title: "Casting a temple bell", scenes: ["A clay mould is carved", "Molten bronze is poured", "The bell is tuned"] },
  },
  {
    id: "amphora", name: "Painted Olive Amphora", period: "520 BC", origin: "Attica", material: "Fired clay",
    description: "Black figures beat olives from a tree on this amphora. Jars like it carried oil across the Aegean and were given as prizes.",
    video: { title: "Throwing an amphora", scenes: ["Clay rises on the wheel", "Figures are painted in slip", "The kiln is sealed"] },
  },
  {
    id: "brooch", name: "Viking Silver Brooch", period: "10th century", origin: "Gotland", material: "Precious metal",
    description: "Interlaced beasts circle this brooch, which fastened a trader's cloak. It was found in a hoard beneath a farmhouse floor.",
    video: { title: "Unearthing the Viking brooch", scenes: ["The hoard is located", "Soil is brushed away", "The brooch is cleaned"] },
  },
  {
    id: "tunic", name: "Inca Feather Tunic", period: "15th century", origin: "Andes", material: "Cotton and plumes",
    description: "Thousands of macaw feathers were knotted to this tunic. Only nobles could wear such cloth, at the festival of the sun.",
    video: { title: "Weaving a feather tunic", scenes: ["Cotton is spun", "Feathers are strung", "Rows are sewn down"] },
  },
  {
    id: "astrolabe", name: "Persian Astrolabe", period: "17th century", origin: "Isfahan", material: "Engraved brass",
    description: "With this astrolabe a scholar could tell the hour from the stars. Its plates are drawn for five different cities.",
    video: { title: "Reading an astrolabe", scenes: ["A star is sighted", "The star map is turned", "The hour is read"] },
  },
]
