const PRODUCTS = [
  { id: 1, name: 'Skylark Diamond', type: 'Single line', price: 18, wind: '5–18 mph', span: 80, colour: '#f4b400', about: 'A forgiving first kite with a long ribbon tail.' },
  { id: 2, name: 'Falcon Delta', type: 'Stunt', price: 64, wind: '6–22 mph', span: 160, colour: '#d93025', about: 'Carbon spars and quick, tight turns.' },
  { id: 3, name: 'Tempest Foil', type: 'Power', price: 149, wind: '8–25 mph', span: 300, colour: '#1a73e8', about: 'Four lines and enough pull for a buggy.' },
  { id: 4, name: 'Rainbow Delta', type: 'Single line', price: 26, wind: '4–16 mph', span: 140, colour: '#9334e6', about: 'Lifts from the hand in the lightest breeze.' },
  { id: 5, name: 'Pocket Sled', type: 'Single line', price: 9, wind: '6–20 mph', span: 55, colour: '#12b5cb', about: 'No frame, so it packs down to a key ring.' },
  { id: 6, name: 'Swift Trickster', type: 'Stunt', price: 88, wind: '3–19 mph', span: 210, colour: '#188038', about: 'Balanced for axels, fades and flat spins.' },
  { id: 7, name: 'Squall Trainer', type: 'Power', price: 72, wind: '7–24 mph', span: 200, colour: '#e8710a', about: 'Learn bar control before you take to the water.' },
  { id: 8, name: 'Harbour Box', type: 'Single line', price: 41, wind: '10–28 mph', span: 95, colour: '#c2185b', about: 'A classic cellular design that sits still in a gale.' },
];
