const FEES = { com: 12, net: 14, org: 11, io: 39 };
const FQDN_PATTERN = /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,24}$/i;

function registrar() {
  return {
    view: 'lookup',
    fqdn: '',
    error: '',
    record: null,
    order: { name: '', registrant: '', email: '', term: 1, fee: 0 },
    portfolio: [],
    zone: [
      { name: 'google.com', expiry: '2028-09-14' },
      { name: 'example.com', expiry: '2026-08-13' },
      { name: 'amazon.com', expiry: '2027-10-30' },
      { name: 'bluekettle.net', expiry: '2027-02-02' },
      { name: 'fernworks.io', expiry: '2026-11-21' }
    ],

    checkZone(name) {
      return this.zone.some(z => z.name === name);
    },

    lookup() {
      const name = this.fqdn.trim();
      this.record = null;
      this.error = '';
      if (!name) {
        this.error = 'Enter a domain name to query.';
        return;
      }
      if (!FQDN_PATTERN.test(name)) {
        this.error = 'Invalid FQDN. Use the form name.tld with letters, digits and hyphens.';
        return;
      }
      const tld = name.split('.').pop().toLowerCase();
      this.record = { name, available: this.checkZone(name), fee: FEES[tld] || 18 };
    },

    openOrder() {
      this.order = { name: this.record.name, registrant: '', email: '', term: 1, fee: this.record.fee };
      this.view = 'order';
    },

    submitOrder() {
      this.portfolio.push({ ...this.order });
      this.record = null;
      this.fqdn = '';
      this.view = 'portfolio';
    }
  };
}
