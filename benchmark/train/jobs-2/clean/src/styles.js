const teal = '#0d8a80';
const button = { padding: '9px 18px', borderRadius: 6, border: `1px solid ${teal}`, cursor: 'pointer' };

export default {
  bar: { display: 'flex', alignItems: 'center', gap: 22, padding: '14px 40px', background: '#fff', borderBottom: '1px solid #dfe5ea' },
  logo: { fontSize: 22, fontWeight: 800, color: teal },
  link: { color: teal, textDecoration: 'none', fontWeight: 600 },
  page: { maxWidth: 860, margin: '28px auto' },
  card: { background: '#fff', border: '1px solid #dfe5ea', borderRadius: 8, padding: 18, marginBottom: 12 },
  row: { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 12 },
  input: { display: 'block', width: '100%', padding: 9, margin: '4px 0 14px', border: '1px solid #c4ced6', borderRadius: 6, background: '#fff' },
  primary: { ...button, background: teal, color: '#fff' },
  ghost: { ...button, background: '#fff', color: teal },
  muted: { color: '#64757e', fontSize: 14, margin: '4px 0' },
  pill: { background: '#e0f4f2', color: teal, borderRadius: 20, padding: '4px 12px', fontSize: 13 },
  error: { color: '#c0392b' },
};
