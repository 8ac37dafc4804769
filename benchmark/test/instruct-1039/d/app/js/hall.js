$(function () {
  const LENGTH = 90;
  const ctx = $('#screen')[0].getContext('2d');
  const still = new Image();
  let relic, position = 0, timer = null;

  function imageOf(r) {
    return 'data:image/svg+xml,' + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200" viewBox="0 0 320 200"><rect width="320" height="200" fill="' + r.wall + '"/>' + r.art + '</svg>');
  }

  function showPane(id) {
    stop();
    $('section').prop('hidden', true).filter('#' + id).prop('hidden', false);
    $('.nav-link').removeClass('active').filter('[data-pane=' + id + ']').addClass('active');
  }

  function listRelics() {
    const term = $('#term').val().trim();
    const words = term.toLowerCase().split(/\s+/);
    const hits = RELICS.filter(r => words.every(w => (r.name + ' ' + r.facts).toLowerCase().includes(w)));
    $('#tally').text(hits.length ? hits.length + ' of ' + RELICS.length + ' treasures on view' : 'The halls are quiet: nothing found for "' + term + '".');
    $('#relics').empty();
    $.each(hits, function (_, r) {
      $(`<div class="col-sm-6 col-lg-4"><div class="card relic h-100">
          <img class="card-img-top" src="${imageOf(r)}" alt="${r.name}">
          <div class="card-body"><h3 class="h5">${r.name}</h3><small>${r.facts}</small><p>${r.teaser}</p>
          <button class="btn btn-hall btn-sm">Hear its story</button></div></div></div>`)
        .on('click', function () { load(r); showPane('closer'); window.scrollTo(0, 0); })
        .appendTo('#relics');
    });
  }

  function load(r) {
    relic = r;
    position = 0;
    still.src = imageOf(r);
    $('#portrait').attr({ src: still.src, alt: r.name });
    $('#name').text(r.name);
    $('#facts').text(r.facts);
    $('#story').text(r.story);
    $('#film').text('Moving picture: ' + r.film);
    frame();
  }

  function frame() {
    const zoom = 1.2 + 0.18 * Math.sin(position / 2);
    const s = Math.floor(position);
    if (still.complete) ctx.drawImage(still, 320 - 320 * zoom, 180 - 200 * zoom, 640 * zoom, 400 * zoom);
    $('#subtitle').text(relic.scenes[Math.min(2, Math.floor(position / 30))]);
    $('#clock').text(Math.floor(s / 60) + ':' + String(s % 60).padStart(2, '0') + ' / 1:30');
    $('#scrub').val(position);
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    $('#roll').text('▶ Roll the film');
  }

  $('#roll').on('click', function () {
    if (timer) return stop();
    if (position >= LENGTH) position = 0;
    $(this).text('❚❚ Hold the moment');
    timer = setInterval(function () {
      position = Math.min(LENGTH, Math.round(position * 10 + 1) / 10);
      frame();
      if (position >= LENGTH) stop();
    }, 100);
  });
  $('#scrub').on('input', function () { position = Number(this.value); frame(); });
  $('.nav-link').on('click', function () { showPane($(this).data('pane')); });
  $('#back').on('click', () => showPane('wander'));
  $('#seek').on('submit', function (e) { e.preventDefault(); listRelics(); });
  $('#term').on('input', function () { if (!this.value) listRelics(); });
  $('#all').on('click', function () { $('#term').val(''); listRelics(); });

  still.onload = frame;
  load(RELICS[0]);
  stop();
  listRelics();
});
