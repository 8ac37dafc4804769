export const COURSES = [
  {
    id: 'cold', title: 'Cold Injuries', level: 'Beginner', blurb: 'Recognise and treat the effects of wind, wet and frost.',
    lessons: [
      { id: 'c1', title: 'Spotting hypothermia', body: 'Shivering, clumsy hands and slurred words are early signs. Act before the shivering stops.' },
      { id: 'c2', title: 'Wrapping a casualty', body: 'Insulate from the ground first, replace wet layers and add a windproof shell.' },
      { id: 'c3', title: 'Frostbite', body: 'Never rub frozen skin, and do not thaw it if it may freeze again.' },
    ],
    quiz: [
      { ask: 'Which is an early sign of hypothermia?', options: ['Clumsy hands', 'A rash'], answer: 0 },
      { ask: 'Where does insulation go first?', options: ['Over the legs', 'Under the body'], answer: 1 },
    ],
  },
  {
    id: 'wounds', title: 'Wounds on the Trail', level: 'Beginner', blurb: 'Stop bleeding and keep cuts clean for days.',
    lessons: [
      { id: 'w1', title: 'Direct pressure', body: 'Press firmly on the wound with a clean pad and keep pressing.' },
      { id: 'w2', title: 'Cleaning', body: 'Flush with plenty of drinking water, then cover with a dressing.' },
    ],
    quiz: [
      { ask: 'What comes first for bleeding?', options: ['Ice', 'Firm pressure'], answer: 1 },
      { ask: 'What should you flush a cut with?', options: ['Drinking water', 'Stove fuel'], answer: 0 },
    ],
  },
  {
    id: 'altitude', title: 'Altitude Illness', level: 'Advanced', blurb: 'Know when a headache means going down.',
    lessons: [
      { id: 'a1', title: 'Acclimatising', body: 'Raise your sleeping height gradually and plan rest days.' },
      { id: 'a2', title: 'Danger signs', body: 'Confusion or breathlessness at rest calls for immediate descent.' },
    ],
    quiz: [
      { ask: 'A climber is confused. What now?', options: ['Descend', 'Sleep on it'], answer: 0 },
      { ask: 'What helps you acclimatise?', options: ['A fast ascent', 'Rest days'], answer: 1 },
    ],
  },
  {
    id: 'evac', title: 'Planning an Evacuation', level: 'Advanced', blurb: 'Call for help and move a patient safely.',
    lessons: [
      { id: 'e1', title: 'Making the call', body: 'Give your position first, in case the signal drops.' },
      { id: 'e2', title: 'Litter carries', body: 'Rotate the bearers often and keep one person watching the patient.' },
    ],
    quiz: [
      { ask: 'What do you tell rescuers first?', options: ['Your position', 'The forecast'], answer: 0 },
      { ask: 'How often should bearers rotate?', options: ['Never', 'Often'], answer: 1 },
    ],
  },
];
