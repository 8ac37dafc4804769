REGIONS.forEach((name) => $('#region').add(new Option(name)));

function render() {
  const word = $('#keyword').value.trim().toLowerCase();
  const region = $('#region').value;
  const shown = jobs
    .filter((job) => `${job.title} ${job.park} ${job.duties}`.toLowerCase().includes(word))
    .filter((job) => !region || job.region === region);
  $('#count').textContent = shown.length ? `Showing ${shown.length} of ${jobs.length} openings` : 'No openings match.';
  $('#list').innerHTML = shown.map((job) => `
    <article class="card">
      <div class="top">
        <h3><a href="job.html?id=${job.id}">${esc(job.title)}</a></h3>
        <button class="light" onclick="toggle(${job.id})">${shortlist.includes(job.id) ? '★ Saved' : '☆ Save'}</button>
      </div>
      <p class="muted">${esc(job.park)} · ${job.region}</p>
      <p>${esc(job.duties)}</p>
      <div class="top"><b>${money(job.pay)} / hour</b> <span class="muted">${applicantCount(job)} applicants</span></div>
    </article>`).join('');
}

function toggle(id) {
  shortlist = shortlist.includes(id) ? shortlist.filter((saved) => saved !== id) : [...shortlist, id];
  save('shortlist', shortlist);
  render();
}

$('#keyword').addEventListener('input', render);
$('#region').addEventListener('change', render);
render();
