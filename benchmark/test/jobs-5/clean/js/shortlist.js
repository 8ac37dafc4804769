function render() {
  $('#list').innerHTML = shortlist.map(findJob).map((job) => `
    <div class="row">
      <div>
        <h3><a href="job.html?id=${job.id}">${esc(job.title)}</a></h3>
        <span class="muted">${esc(job.park)} · ${money(job.pay)} / hour</span>
      </div>
      <button class="light" onclick="unsave(${job.id})">Remove</button>
    </div>`).join('') || '<p class="muted">Nothing saved yet.</p>';
}

function unsave(id) {
  shortlist = shortlist.filter((saved) => saved !== id);
  save('shortlist', shortlist);
  render();
}

render();
