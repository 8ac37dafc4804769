export const PASS_MARK = 75

export const LESSONS = [
  { id: 1, title: "Ohm's law", topic: 'Electronics', minutes: 10, body: 'Voltage equals current multiplied by resistance. Know any two and you can find the third: 12 volts across 6 ohms drives 2 amps. Power, in watts, is voltage multiplied by current.' },
  { id: 2, title: 'Frequency and wavelength', topic: 'Propagation', minutes: 12, body: 'Divide 300 by the frequency in megahertz to get the wavelength in metres. As frequency rises the wavelength shrinks, which is why handheld sets need only a short whip.' },
  { id: 3, title: 'The half-wave dipole', topic: 'Antennas', minutes: 15, body: 'Two equal wires, each a quarter of a wavelength long, fed in the middle. It radiates best at right angles to the wire and least off the ends.' },
  { id: 4, title: 'Feeders and matching', topic: 'Antennas', minutes: 14, body: 'Most amateur coax is 50 ohms. When the load does not match, some power is reflected back down the feeder, and an SWR meter shows how much.' },
  { id: 5, title: 'Making your first call', topic: 'Operating', minutes: 8, body: 'Listen first and ask whether the frequency is in use. Call CQ to invite any station to answer, and give your call sign clearly in the phonetic alphabet.' },
]

export const QUESTIONS = [
  { id: 1, text: 'What current flows when 12 V is applied across 4 ohms?', options: ['48 A', '3 A', '8 A'], answer: 1 },
  { id: 2, text: 'What is the wavelength of a 150 MHz signal?', options: ['2 metres', '15 metres', '45 metres'], answer: 0 },
  { id: 3, text: 'Which instrument shows a mismatch on the feeder?', options: ['Ohmmeter', 'Frequency counter', 'SWR meter'], answer: 2 },
  { id: 4, text: 'What does calling CQ mean?', options: ['I am closing down', 'Any station may answer', 'Please send slower'], answer: 1 },
]

export const ATTEMPTS = [{ id: 1, date: '2026-03-09', correct: 1, total: 4 }]

export const percent = (attempt) => Math.round((attempt.correct / attempt.total) * 100)
export const passed = (attempt) => percent(attempt) >= PASS_MARK
