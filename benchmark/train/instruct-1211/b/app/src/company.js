export default {
  companyName: 'Tidewren Ceramics',
  address: { street: '48 Kiln Lane', city: 'Port Alder', state: 'OR', zip: '97011' },
  phone: '+1 (503) XXX-XXXX',
  mailbox: 'hello',
  host: 'tidewren.example',
};
