const lesson = (title, minutes, body) => ({ title, minutes, body })
const question = (text, options, answer) => ({ text, options, answer })

export const courses = [
  {
    id: 'birds', title: 'Garden Birds by Ear', topic: 'Wildlife', tutor: 'Imogen Thrale', color: '#d9ead3',
    summary: 'Learn to tell common songs and calls apart without lifting your binoculars.',
    lessons: [
      lesson('Songs and calls', 12, 'Songs claim territory and attract mates. Calls are short and carry alarms or keep a flock together.'),
      lesson('The dawn chorus', 18, 'Singing peaks just before sunrise in spring, when still air carries sound furthest.'),
      lesson('Listening for rhythm', 15, 'A song thrush repeats each phrase two or three times, while a blackbird rarely repeats itself.'),
      lesson('Keeping a sound diary', 10, 'Write down the time, the weather and your own words for each sound you hear.'),
    ],
    quiz: [
      question('What is a song mostly for?', ['Finding food', 'Claiming territory', 'Keeping warm'], 1),
      question('When does singing peak?', ['Before sunrise', 'At noon', 'At midnight'], 0),
      question('Which bird repeats its phrases?', ['Blackbird', 'Mallard', 'Song thrush'], 2),
    ],
  },
  {
    id: 'maps', title: 'Map and Compass Basics', topic: 'Navigation', tutor: 'Dario Quenell', color: '#fce5cd',
    summary: 'Read contours, take a bearing and find your way off any hill.',
    lessons: [
      lesson('Scale and symbols', 14, 'On a 1:25,000 map, four centimetres stand for one kilometre on the ground.'),
      lesson('Reading contours', 20, 'Contours join points of equal height. The closer together they are, the steeper the slope.'),
      lesson('Taking a bearing', 22, 'Bearings are measured clockwise from north, so due east is 90 degrees.'),
    ],
    quiz: [
      question('How long is a kilometre at 1:25,000?', ['2 cm', '4 cm', '10 cm'], 1),
      question('What do close contours show?', ['A steep slope', 'Flat ground', 'A marsh'], 0),
      question('Which bearing is due east?', ['45 degrees', '180 degrees', '90 degrees'], 2),
    ],
  },
  {
    id: 'trees', title: 'Trees in Winter', topic: 'Plants', tutor: 'Noor Halvane', color: '#d0e0e3',
    summary: 'Name broadleaved trees from buds, bark and outline alone.',
    lessons: [
      lesson('Buds', 16, 'Ash buds are sooty black and sit in opposite pairs. Beech buds are long and pointed.'),
      lesson('Bark', 13, 'Birch bark is white and papery, while mature oak is deeply furrowed.'),
    ],
    quiz: [
      question('Which tree has black buds?', ['Ash', 'Beech', 'Lime'], 0),
      question('Which tree has papery bark?', ['Oak', 'Birch', 'Yew'], 1),
    ],
  },
  {
    id: 'tracks', title: 'Mammal Tracks and Signs', topic: 'Wildlife', tutor: 'Dario Quenell', color: '#ead1dc',
    summary: 'Work out who passed in the night from prints, paths and leftovers.',
    lessons: [
      lesson('Counting toes', 11, 'Foxes show four toes and badgers five. Deer leave two slots.'),
      lesson('Feeding signs', 17, 'Squirrels split hazelnuts in half, whereas mice gnaw a neat round hole.'),
    ],
    quiz: [
      question('How many toes does a badger print show?', ['Two', 'Four', 'Five'], 2),
      question('Who splits hazelnuts in half?', ['Squirrel', 'Mouse', 'Fox'], 0),
    ],
  },
  {
    id: 'stars', title: 'Finding Your Way by the Stars', topic: 'Navigation', tutor: 'Petra Oakhollow', color: '#d9d2e9',
    summary: 'Use the night sky as a compass in any season.',
    lessons: [
      lesson('The pole star', 15, 'Follow the two pointer stars of the Plough to Polaris, which marks north.'),
      lesson('Night vision', 9, 'Eyes take half an hour to adapt to the dark. A red torch preserves the effect.'),
    ],
    quiz: [
      question('Which star marks north?', ['Sirius', 'Polaris', 'Vega'], 1),
      question('Which torch preserves night vision?', ['White', 'Blue', 'Red'], 2),
    ],
  },
  {
    id: 'meadow', title: 'Meadow Wildflowers', topic: 'Plants', tutor: 'Imogen Thrale', color: '#fff2cc',
    summary: 'Get to know the flowers of old grassland and how to survey them.',
    lessons: [
      lesson('Flower families', 19, 'Clovers and vetches belong to the pea family and enrich the soil.'),
      lesson('Running a survey', 21, 'Place a square frame called a quadrat at random and list every species inside.'),
    ],
    quiz: [
      question('Which family is clover in?', ['Pea', 'Daisy', 'Rose'], 0),
      question('What is the survey frame called?', ['Sextant', 'Quadrat', 'Trug'], 1),
    ],
  },
]

export const findCourse = (id) => courses.find((c) => c.id === id)
export const duration = (course) => course.lessons.reduce((sum, l) => sum + l.minutes, 0)
