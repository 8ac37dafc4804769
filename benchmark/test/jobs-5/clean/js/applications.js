function render() {
  $('#list').innerHTML = applications.map((entry) => `
    <div class="row">
      <div>
        <h3>${esc(findJob(entry.jobId).title)}</h3>
        <span class="muted">Sent ${entry.sent} by ${esc(entry.name)} (${esc(entry.email)})</span>
        <p>${esc(entry.statement)}</p>
      </div>
      <button class="light" onclick="withdraw(${entry.jobId})">Withdraw</button>
    </div>`).join('') || '<p class="muted">You have no applications.</p>';
}

function withdraw(id) {
  if (!confirm('Withdraw this application?')) return;
  applications = applications.filter((entry) => entry.jobId !== id);
  save('applications', applications);
  render();
}

render();
