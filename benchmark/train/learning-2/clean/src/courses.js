const lesson = (title, minutes, text) => ({ title, minutes, text })
const question = (text, options, answer) => ({ text, options, answer })

export const courses = [
  {
    id: 'knots', icon: '🪢', title: 'Knots and Ropework', level: 'Beginner', tutor: 'Bryn Maddox',
    blurb: 'The three knots you will tie every time you rig a dinghy.',
    lessons: [
      lesson('The figure of eight', 10, 'This stopper knot keeps a sheet from running out of its block. Make a loop, pass the tail behind the standing part and down through the loop.'),
      lesson('The bowline', 15, 'A bowline makes a fixed loop that will not slip under load, yet is easy to undo once the load is off.'),
      lesson('The clove hitch', 20, 'Two crossing turns hold a fender to a rail. It is quick to adjust, but never trust it to moor a boat.'),
    ],
    quiz: [
      question('Which knot is a stopper?', ['Figure of eight', 'Reef knot', 'Sheet bend'], 0),
      question('What does a bowline make?', ['A sliding noose', 'A fixed loop', 'A splice'], 1),
      question('What is a clove hitch good for?', ['Towing', 'Anchoring', 'Hanging a fender'], 2),
    ],
  },
  {
    id: 'safety', icon: '🛟', title: 'Safety Afloat', level: 'Beginner', tutor: 'Sunita Rao',
    blurb: 'What to wear, and what to do when the boat goes over.',
    lessons: [
      lesson('Dressing for the water', 10, 'Wear a snug buoyancy aid on every trip, and dress for the temperature of the water, not the air.'),
      lesson('Capsize drill', 25, 'Stay with the boat. Check your crew, swim to the centreboard and lean back until she comes upright.'),
    ],
    quiz: [
      question('When do you wear a buoyancy aid?', ['In strong wind', 'On every trip'], 1),
      question('After a capsize you should...', ['Stay with the boat', 'Swim ashore'], 0),
    ],
  },
  {
    id: 'tides', icon: '🌊', title: 'Tides and Weather', level: 'Improver', tutor: 'Colm Feeney',
    blurb: 'Read a tide table and a forecast before you launch.',
    lessons: [
      lesson('Springs and neaps', 20, 'Spring tides follow the new and full moon and have the greatest range. Neap tides fall between them.'),
      lesson('The sea breeze', 15, 'On warm afternoons the land heats up, and air flows in from the sea to take the place of what rises.'),
    ],
    quiz: [
      question('Which tides have the greatest range?', ['Neaps', 'Springs'], 1),
      question('A sea breeze blows...', ['Towards the land', 'Out to sea'], 0),
    ],
  },
  {
    id: 'racing', icon: '🏁', title: 'Racing Rules', level: 'Advanced', tutor: 'Bryn Maddox',
    blurb: 'Right of way and the start sequence for Sunday races.',
    lessons: [
      lesson('Right of way', 30, 'A boat on port tack keeps clear of one on starboard. On the same tack, the windward boat keeps clear.'),
      lesson('Starting', 20, 'Signals sound at five minutes, four, one and go. If you are over the line early, go back and start again.'),
    ],
    quiz: [
      question('Which boat keeps clear?', ['Port tack', 'Starboard tack'], 0),
      question('Over the line early, you must...', ['Carry on', 'Start again'], 1),
    ],
  },
]
