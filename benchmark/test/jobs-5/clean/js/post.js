const form = $('form');
REGIONS.forEach((name) => form.region.add(new Option(name)));

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const data = Object.fromEntries(new FormData(form));
  const job = {
    id: Math.max(...jobs.map((other) => other.id)) + 1,
    title: data.role.trim(),
    park: data.park.trim(),
    duties: data.duties.trim(),
    region: data.region,
    pay: Number(data.pay),
    hours: Number(data.hours),
    weeks: Number(data.weeks),
    applied: 0,
  };
  if (!job.title || !job.park || !job.duties) {
    $('.error').textContent = 'Title, park and duties are required.';
  } else if (job.pay <= 0 || job.hours <= 0 || job.weeks <= 0) {
    $('.error').textContent = 'Pay, hours and weeks must be above zero.';
  } else {
    save('jobs', [job, ...jobs]);
    location.href = 'index.html';
  }
});
