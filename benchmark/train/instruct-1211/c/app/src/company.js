export default {
  name: 'Marlow Print Works',
  logo: '/images/marlow-logo.png',
  tagline: 'Letterpress and packaging since 1998',
  address: '48 Foundry Lane, Suite 2, Portland, OR 97209, USA',
  phone: '+1 503 555 0148',
  email: 'hello@marlowprint.example',
  hours: 'Mon–Fri, 8:30–17:30',
  about: 'A family print shop of 22 people, making stationery and short-run packaging on recycled stock.',
  services: [
    { title: 'Letterpress', text: 'Cards, invitations and letterheads.' },
    { title: 'Packaging', text: 'Boxes and sleeves from 100 units.' },
    { title: 'Binding', text: 'Sewn notebooks and catalogues.' },
  ],
}
