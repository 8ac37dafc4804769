$(function () {
  var SR = 16000;
  var startedAt, seconds = 0, ticker, mic, captured = [], paused = false, takeNo = 0, stopPlayback = $.noop;

  function clock(s) { return new Date(Math.floor(s) * 1000).toISOString().slice(14, 19); }
  function tone(i, hz) { return Math.sin(i * hz * 2 * Math.PI / SR) * (0.35 + 0.25 * Math.sin(i / 2300)); }

  function wav(length, sampleAt) {
    var n = length * SR, v = new DataView(new ArrayBuffer(44 + n * 2));
    $.each({ 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }, function (at, text) {
      for (var c = 0; c < text.length; c++) v.setUint8(+at + c, text.charCodeAt(c));
    });
    $.each({ 4: 36 + n * 2, 16: 16, 20: 65537, 24: SR, 28: SR * 2, 32: 1048578, 40: n * 2 }, function (at, x) { v.setUint32(+at, x, true); });
    for (var i = 0; i < n; i++) v.setInt16(44 + i * 2, Math.max(-1, Math.min(1, sampleAt(i))) * 32767, true);
    return URL.createObjectURL(new Blob([v], { type: 'audio/wav' }));
  }

  function addTake(name, length, url) {
    var $row = $('<tr><td></td><td class="trt"></td><td><div class="progress"><div class="progress-bar"></div></div><small class="pos">00:00</small></td>' +
      '<td class="text-end"><button class="btn btn-sm play">Audition</button> <a class="btn btn-sm">Bounce WAV</a></td></tr>').appendTo('tbody');
    $row.children().first().text(name);
    $row.find('.trt').text(clock(length));
    $row.find('a').attr({ href: url, download: name + '.wav' });
    $row.find('.play').on('click', function () {
      var $btn = $(this), wasPlaying = $btn.text() === 'Stop';
      stopPlayback();
      if (wasPlaying) return;
      var audio = new Audio(url), t0 = Date.now();
      audio.play().catch($.noop);
      var id = setInterval(function () {
        var at = Math.min(length, (Date.now() - t0) / 1000);
        $row.find('.progress-bar').css('width', at / length * 100 + '%');
        $row.find('.pos').text(clock(at));
        if (at >= length) stopPlayback();
      }, 100);
      $btn.text('Stop');
      stopPlayback = function () { clearInterval(id); audio.pause(); $btn.text('Audition'); };
    });
  }

  function tick() {
    seconds = (Date.now() - startedAt) / 1000;
    $('#tc').text(clock(seconds));
    var g = $('#scope')[0].getContext('2d');
    g.clearRect(0, 0, 780, 150);
    g.strokeStyle = '#f0b183';
    g.beginPath();
    for (var x = 0; x < 780; x++) {
      var s = mic ? captured[captured.length - 780 + x] || 0 : tone(Math.floor(seconds * SR) + x, 233);
      g.lineTo(x, 75 - s * 100);
    }
    g.stroke();
  }

  $('#login').on('submit', function (e) {
    e.preventDefault();
    var user = $('#user').val().trim(), pass = $('#pass').val();
    if (!user || !pass) return $('#loginMsg').text('Enter both username and password.');
    if (user !== 'dara' || pass !== 'booth48k') return $('#loginMsg').text('Wrong username or password.');
    this.reset();
    $('#loginMsg').empty();
    $('#login, #desk, #session').toggleClass('d-none');
  });

  $('#logout').on('click', function () {
    stopPlayback();
    $('#stop:enabled').trigger('click');
    $('#login, #desk, #session').toggleClass('d-none');
  });

  $('#rec').on('click', async function () {
    $(this).prop('disabled', true);
    $('#print').addClass('d-none');
    captured = [];
    try {
      var stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      var ctx = new AudioContext({ sampleRate: SR }), tap = ctx.createScriptProcessor(1024, 1, 1);
      tap.onaudioprocess = function (e) { captured.push.apply(captured, e.inputBuffer.getChannelData(0)); };
      ctx.createMediaStreamSource(stream).connect(tap);
      tap.connect(ctx.destination);
      mic = { stream: stream, ctx: ctx };
    } catch (err) {
      mic = null;
    }
    $('#feed').text(mic ? 'Input: microphone' : 'No microphone, so the input is the line-up tone');
    $('#transport').text('Rolling');
    $('#hold, #stop').prop('disabled', false);
    startedAt = Date.now();
    tick();
    ticker = setInterval(tick, 100);
  });

  $('#hold').on('click', function () {
    paused = !paused;
    $(this).text(paused ? 'Resume' : 'Pause');
    $('#transport').text(paused ? 'Paused' : 'Rolling');
  });

  $('#stop').on('click', function () {
    clearInterval(ticker);
    if (mic) { mic.stream.getTracks()[0].stop(); mic.ctx.close(); }
    seconds = Math.max(1, Math.floor(seconds));
    paused = false;
    $('#tc').text(clock(seconds));
    $('#hold').text('Pause').add(this).prop('disabled', true);
    $('#rec').prop('disabled', false);
    $('#transport').text('Stopped');
    $('#print').removeClass('d-none');
  });

  $('#print').on('submit', function (e) {
    e.preventDefault();
    takeNo++;
    addTake($('#slate').val().trim() || 'Take ' + takeNo, seconds, wav(seconds, function (i) { return mic ? captured[i] || 0 : tone(i, 233); }));
    $(this).addClass('d-none')[0].reset();
    $('#tc').text('00:00');
    $('#transport').text('Standby');
    bootstrap.Tab.getOrCreateInstance('#binTab').show();
  });

  addTake('Low reference', 8, wav(8, function (i) { return tone(i, 196); }));
  addTake('Concert A', 12, wav(12, function (i) { return tone(i, 440); }));
});
