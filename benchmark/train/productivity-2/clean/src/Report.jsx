import { euro, sumHours } from './data';

export default function Report({ entries, clients }) {
  const rows = clients.map((client) => {
    const own = entries.filter((e) => e.clientId === client.id);
    const billable = sumHours(own.filter((e) => e.billable));
    return { ...client, hours: sumHours(own), billable, amount: billable * client.rate };
  });
  const total = rows.reduce((sum, row) => sum + row.amount, 0);

  const exportCsv = () => {
    const lines = rows.map((r) => [`"${r.name.replaceAll('"', '""')}"`, r.hours, r.billable, r.rate, r.amount.toFixed(2)].join(','));
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([['Client,Hours,Billable hours,Rate,Amount', ...lines].join('\n')], { type: 'text/csv' }));
    link.download = 'billing-report.csv';
    link.click();
  };

  return (
    <main>
      <div className="heading">
        <h2>Billing report</h2>
        <button className="btn" onClick={exportCsv}>Export CSV</button>
      </div>
      <table>
        <thead>
          <tr><th>Client</th><th>Hours</th><th>Billable hours</th><th>Rate</th><th>Amount</th></tr>
        </thead>
        <tbody>
          {rows.map((r) => (
            <tr key={r.id}><td>{r.name}</td><td>{r.hours}</td><td>{r.billable}</td><td>{euro(r.rate)}</td><td>{euro(r.amount)}</td></tr>
          ))}
        </tbody>
        <tfoot>
          <tr><td colSpan={4}>Total to invoice</td><td>{euro(total)}</td></tr>
        </tfoot>
      </table>
    </main>
  );
}
