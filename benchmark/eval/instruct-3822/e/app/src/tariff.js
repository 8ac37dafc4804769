export const BLOCKS = {
  am: { label: 'Morning session 9:00am-12:00pm', rate: 35 },
  pm: { label: 'Afternoon session 1:00pm-4:00pm', rate: 35 },
  day: { label: 'Full day 9:00am-4:00pm', rate: 65 },
};

export const OPEN_DATES = Array.from({ length: 30 }, (_, i) => {
  const d = new Date();
  d.setDate(d.getDate() + i + 1);
  return d.toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' });
});

export const ADMIN_EMAIL = 'admin@nightjar.example';
