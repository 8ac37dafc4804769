const REGIONS = ['Alaska', 'Northwest', 'Southwest', 'Gulf Coast', 'West'];
const SEED = [
  { id: 1, title: 'Backcountry Ranger', park: 'Granite Basin Park', region: 'West', pay: 22, hours: 40, weeks: 20, applied: 12, duties: 'Patrol remote trails, check permits and help injured hikers.' },
  { id: 2, title: 'Sea Turtle Monitor', park: 'Pelican Key Reserve', region: 'Gulf Coast', pay: 19, hours: 30, weeks: 14, applied: 7, duties: 'Walk nesting beaches at night, tag females and record hatch rates.' },
  { id: 3, title: 'Fire Lookout', park: 'Cedar Ridge Forest', region: 'Northwest', pay: 21, hours: 45, weeks: 12, applied: 23, duties: 'Watch for smoke, take weather readings and relay radio traffic.' },
  { id: 4, title: 'Salmon Weir Technician', park: 'Silver Creek Refuge', region: 'Alaska', pay: 25, hours: 48, weeks: 10, applied: 4, duties: 'Count returning fish and keep the weir clear of debris.' },
  { id: 5, title: 'Night Sky Guide', park: 'Red Mesa Monument', region: 'Southwest', pay: 20, hours: 24, weeks: 18, applied: 9, duties: 'Lead telescope evenings and teach visitors about light pollution.' },
  { id: 6, title: 'Trail Crew Leader', park: 'Sequoia Flats Park', region: 'West', pay: 26, hours: 36, weeks: 22, applied: 5, duties: 'Lead a crew of six building steps, drains and footbridges.' },
];

const $ = (selector) => document.querySelector(selector);
const load = (key, initial) => JSON.parse(localStorage.getItem('season.' + key)) || initial;
const save = (key, value) => localStorage.setItem('season.' + key, JSON.stringify(value));
const money = (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const esc = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

const jobs = load('jobs', SEED);
let shortlist = load('shortlist', []);
let applications = load('applications', []);

const findJob = (id) => jobs.find((job) => job.id === id);
const hasApplied = (job) => applications.some((entry) => entry.jobId === job.id);
const applicantCount = (job) => job.applied + (hasApplied(job) ? 1 : 0);

$('header').innerHTML = `
  <strong>Field Season</strong>
  <nav>
    <a href="index.html">Openings</a>
    <a href="shortlist.html">Shortlist</a>
    <a href="applications.html">My applications</a>
    <a href="post.html">Post an opening</a>
  </nav>`;
