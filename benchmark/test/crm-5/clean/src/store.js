import { reactive, watch } from 'vue';

export const TYPES = ['O+', 'O-', 'A+', 'A-', 'B+', 'B-', 'AB+', 'AB-'];
const REST_DAYS = 56;

const seed = {
  signedIn: false,
  donors: [
    { id: 1, name: 'Alma Sample', email: 'alma@example.com', type: 'O-', town: 'Millbrook' },
    { id: 2, name: 'Boris Tester', email: 'boris@example.com', type: 'A+', town: 'Eastfield' },
    { id: 3, name: 'Chidi Demo', email: 'chidi@example.org', type: 'B+', town: 'Millbrook' },
    { id: 4, name: 'Dana Placeholder', email: 'dana@example.com', type: 'AB+', town: 'Harbour End' },
    { id: 5, name: 'Emil Mock', email: 'emil@example.net', type: 'O-', town: 'Eastfield' },
  ],
  donations: [
    { id: 11, donorId: 1, date: '2025-08-04', ml: 470 },
    { id: 12, donorId: 1, date: '2025-11-20', ml: 450 },
    { id: 13, donorId: 2, date: '2026-03-02', ml: 470 },
    { id: 14, donorId: 3, date: '2025-12-09', ml: 460 },
    { id: 15, donorId: 5, date: '2026-02-18', ml: 450 },
  ],
  calls: [{ id: 21, donorId: 1, date: '2026-02-10', text: 'Prefers Saturday mornings.' }],
};

export const db = reactive(JSON.parse(localStorage.getItem('lifeline')) || seed);
watch(db, () => localStorage.setItem('lifeline', JSON.stringify(db)));

export const today = () => new Date().toISOString().slice(0, 10);
export const donationsOf = (donor) => db.donations.filter((gift) => gift.donorId === donor.id);
export const lastDonation = (donor) => donationsOf(donor).map((gift) => gift.date).sort().pop();
export const volume = (gifts) => gifts.reduce((sum, gift) => sum + gift.ml, 0);

export function isEligible(donor) {
  const last = lastDonation(donor);
  return !last || (new Date(today()) - new Date(last)) / 86400000 >= REST_DAYS;
}
