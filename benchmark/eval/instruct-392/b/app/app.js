$(function () {
  var ME = 'Nora Quill';
  var chats = JSON.parse(localStorage.getItem('sunrelay.chats')) || [
    { name: 'Felix Amador', last: 'Bring the blue folder, please.', total: 3, messages: [
      { from: 'Felix Amador', at: '2026-03-14 10:05', text: 'The review moved to Tuesday at ten.' },
      { from: ME, at: '2026-03-14 10:12', text: 'Tuesday suits me.' },
      { from: 'Felix Amador', at: '2026-03-15 16:40', text: 'Bring the blue folder, please.' }] },
    { name: 'Imani Brook', last: 'The trail starts at Heron Bridge.', total: 3, messages: [
      { from: 'Imani Brook', at: '2026-03-13 18:20', text: 'Fancy a hike on Saturday?' },
      { from: ME, at: '2026-03-13 18:31', text: 'Yes! Where do we meet?' },
      { from: 'Imani Brook', at: '2026-03-14 08:02', text: 'The trail starts at Heron Bridge.' }] },
    { name: 'Uncle Teo', last: 'Thanks, I will collect it soon.', total: 2, messages: [
      { from: 'Uncle Teo', at: '2026-03-12 12:00', text: 'Your parcel arrived at my shop.' },
      { from: ME, at: '2026-03-12 12:45', text: 'Thanks, I will collect it soon.' }] }
  ];
  var current = 0, picked = null;

  function modal(id) { return bootstrap.Modal.getOrCreateInstance(document.getElementById(id)); }
  function stamp() { return new Date().toISOString().slice(0, 16).replace('T', ' '); }
  function save() { localStorage.setItem('sunrelay.chats', JSON.stringify(chats)); draw(); }

  function draw() {
    $('#chats').empty();
    $.each(chats, function (i, c) {
      var $card = $('<div class="card chat p-3 mb-2"><div class="d-flex justify-content-between"><b></b><small class="total"></small></div><div class="preview small text-truncate"></div></div>');
      $card.find('b').text(c.name);
      $card.find('.total').text(c.total + ' messages');
      $card.find('.preview').text(c.last);
      $card.toggleClass('current', i === current).on('click', function () { current = i; draw(); }).appendTo('#chats');
    });
    $('#title').text('Conversation with ' + chats[current].name);
    $('#thread').empty();
    $.each(chats[current].messages, function (i, m) {
      var $m = $('<div class="card msg p-2 mb-3">').toggleClass('mine', m.from === ME).data('message', m);
      $('<small class="text-muted">').text(m.from + ' · ' + m.at + (m.origin ? ' · Forwarded from ' + m.origin : '')).appendTo($m);
      if (m.quote) $('<small class="border-start border-dark ps-2 fst-italic">').text(m.quote).appendTo($m);
      $('<div class="text my-1">').text(m.text).appendTo($m);
      $m.append('<div><button class="btn btn-sm btn-gold reply">Reply</button> <button class="btn btn-sm btn-gold forward">Forward</button></div>').appendTo('#thread');
    });
    $('#thread').scrollTop($('#thread')[0].scrollHeight);
  }

  function gate() {
    var inside = localStorage.getItem('sunrelay.user') === 'nora';
    $('#login').toggleClass('d-none', inside);
    $('#home, #account').toggleClass('d-none', !inside);
    if (inside) draw();
  }

  $('#login').on('submit', function (e) {
    e.preventDefault();
    if ($('#user').val().trim() !== 'nora' || $('#pass').val() !== 'sunny123') {
      $('#loginError').text('Incorrect username or password.');
      return;
    }
    $('#loginError').empty();
    this.reset();
    localStorage.setItem('sunrelay.user', 'nora');
    gate();
  });
  $('#logout').on('click', function () { localStorage.removeItem('sunrelay.user'); gate(); });

  $('#thread').on('click', 'button', function () {
    picked = $(this).closest('.msg').data('message');
    $('.source').text(picked.from + ': ' + picked.text);
    $('.problem').empty();
    $('#replyText').val('');
    $('#recipient').html('<option value="">Choose a recipient</option>');
    $.each(chats, function (i, c) { if (i !== current) $('#recipient').append(new Option(c.name, i)); });
    modal($(this).hasClass('reply') ? 'replyModal' : 'forwardModal').show();
  });

  $('#replyModal form').on('submit', function (e) {
    e.preventDefault();
    var text = $('#replyText').val().trim();
    if (!text) { $(this).find('.problem').text('A reply cannot be empty.'); return; }
    chats[current].messages.push({ from: ME, at: stamp(), text: text, quote: picked.text });
    modal('replyModal').hide();
    save();
  });

  $('#forwardModal form').on('submit', function (e) {
    e.preventDefault();
    var to = chats[$('#recipient').val()];
    if (!to) { $(this).find('.problem').text('Please choose a recipient.'); return; }
    to.messages.push({ from: ME, at: stamp(), text: picked.text, origin: picked.from });
    to.last = picked.text;
    to.total = to.messages.length;
    modal('forwardModal').hide();
    save();
    $('#notice').text('Message forwarded to ' + to.name).removeClass('d-none');
    setTimeout(function () { $('#notice').addClass('d-none'); }, 3000);
  });

  $('#showRecords').on('click', function () {
    var $list = $('#recordsModal ul').empty();
    $('#recordsModal .modal-title').text('Chat records: ' + chats[current].name);
    $.each(chats[current].messages, function (i, m) {
      $('<li class="list-group-item">').append($('<b>').text(m.from), ' ', $('<small>').text(m.at), $('<div class="text">').text(m.text)).appendTo($list);
    });
    modal('recordsModal').show();
  });

  gate();
});
