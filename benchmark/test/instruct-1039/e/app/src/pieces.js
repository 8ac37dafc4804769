export default [
  {
    name: 'Bronze Harvest Bell', period: 'About 800 BC', origin: 'Karsa Valley', photo: 'bell.jpg',
    story: 'Cast in a two-part clay mould, this bell called villagers to the first cutting of barley. Its rim is worn smooth where it was struck for generations.',
    clip: 'Casting the harvest bell', scenes: ['Copper and tin are melted together', 'The metal runs into the mould', 'The bell rings for the first time']
  },
  {
    name: 'Silk Wedding Robe', period: '17th century', origin: 'Port Liang', photo: 'robe.jpg',
    story: 'Ninety cranes are stitched across this robe in gilt thread. It passed through five brides of one merchant family, each adding a flower to the hem.',
    clip: 'Embroidering the wedding robe', scenes: ['Silk is reeled and dyed', 'Cranes are traced on the cloth', 'A bride adds her flower']
  },
  {
    name: 'Clay Market Tablet', period: 'About 2100 BC', origin: 'Tell Amur', photo: 'tablet.jpg',
    story: 'A scribe pressed this receipt for twelve sheep into wet clay. A warehouse fire baked it hard and kept the thumbprint on its edge.',
    clip: 'Reading the market tablet', scenes: ['A reed is cut to a wedge', 'Twelve sheep are counted', 'The seal is rolled across']
  },
  {
    name: 'Carved Winter Mask', period: '19th century', origin: 'Upper Norn', photo: 'mask.jpg',
    story: 'Dancers wore this limewood face on the longest night to chase the cold from the village. Traces of soot and ochre remain around the eyes.',
    clip: 'Dance of the winter mask', scenes: ['Limewood is hollowed out', 'Ochre is rubbed into the grain', 'The dancers circle the fire']
  },
  {
    name: 'Bronze Sailing Astrolabe', period: '1540', origin: 'Cabo Real', photo: 'astrolabe.jpg',
    story: 'Pilots found their latitude by sighting the noon sun through this heavy ring. Divers raised it from a wreck in 1974.',
    clip: 'Steering by the astrolabe', scenes: ['The ring hangs from a thumb', 'Sunlight passes both pinholes', 'The course is marked on the chart']
  }
]
