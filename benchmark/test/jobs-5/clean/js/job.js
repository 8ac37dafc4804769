const job = findJob(Number(new URLSearchParams(location.search).get('id')));
const form = $('#application');

function render() {
  if (!job) {
    $('#detail').textContent = 'This opening is no longer listed.';
    return;
  }
  $('#detail').innerHTML = `
    <h1>${esc(job.title)}</h1>
    <p class="muted">${esc(job.park)} · ${job.region} · ${applicantCount(job)} applicants</p>
    <p>${esc(job.duties)}</p>
    <div class="facts">
      <div>Hourly pay <b>${money(job.pay)}</b></div>
      <div>Hours per week <b>${job.hours}</b></div>
      <div>Weeks in season <b>${job.weeks}</b></div>
      <div>Estimated season earnings <b>${money(job.pay * job.hours * job.weeks)}</b></div>
    </div>
    <button id="apply">Apply for this job</button>`;
  $('#apply').disabled = hasApplied(job);
  $('#apply').onclick = () => { form.hidden = false; };
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const name = form.applicant.value.trim();
  const email = form.email.value.trim();
  const statement = form.statement.value.trim();
  let problem = '';
  if (!name || !email || !statement) problem = 'Please complete every field.';
  else if (!/^\S+@\S+\.\S+$/.test(email)) problem = 'That email address does not look right.';
  $('.error').textContent = problem;
  if (problem) return;
  applications.push({ jobId: job.id, name, email, statement, sent: new Date().toDateString() });
  save('applications', applications);
  form.hidden = true;
  $('#notice').textContent = `Thank you, ${name}. Your application has been sent to ${job.park}.`;
  $('#notice').hidden = false;
  render();
});

render();
