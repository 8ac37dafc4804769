$(function () {
  var walkers = [
    { name: 'Hattie Brook', email: 'hattie@example.com', phone: '555 014 8821', town: 'Alderby' },
    { name: 'Rafi Stern', email: 'rafi@example.org', phone: '555 019 3307', town: 'Mossgate' }
  ];
  var emailReady = false;

  function nameProblem() {
    var v = $('#name').val().trim();
    if (!v) return 'Your name is missing, and we would love to know it.';
    if (v.length < 2 || /[\d@#$%!]/.test(v)) return 'A name needs two or more letters and no digits or symbols.';
    return '';
  }

  function emailProblem() {
    var v = $('#email').val().trim();
    if (!v) return 'Your email is missing.';
    return /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(v) ? '' : 'That email has lost its way. Try you@example.com.';
  }

  function phoneProblem() {
    var v = $('#phone').val().trim();
    if (!v) return 'Your phone number is missing.';
    return /^\+?\d{7,15}$/.test(v.replace(/[\s().-]/g, '')) ? '' : 'That phone number will not ring. Use 7 to 15 digits.';
  }

  function signpost(id, problem) {
    if (problem) {
      $('#' + id).addClass('is-invalid');
      $('#' + id + 'Msg').text(problem);
    } else {
      $('.form-control').removeClass('is-invalid');
      $('.prompt').text('');
    }
  }

  function drawWalkers() {
    var $body = $('#walkers tbody').empty();
    $.each(walkers, function (_, w) {
      var $row = $('<tr>').appendTo($body);
      $.each([w.name, w.email, w.phone, w.town], function (_, text) { $('<td>').text(text).appendTo($row); });
    });
  }

  $('#name').on('input blur', function () { signpost('name', nameProblem()); });
  $('#phone').on('input blur', function () { signpost('phone', phoneProblem()); });
  $('#email').on('input', function () {
    if (!emailProblem()) emailReady = true;
    if (emailReady) signpost('email', emailProblem());
  });

  $('#joinForm').on('submit', function (e) {
    e.preventDefault();
    emailReady = true;
    var clear = true;
    $.each({ name: nameProblem(), email: emailProblem(), phone: phoneProblem() }, function (id, problem) {
      if (problem) { signpost(id, problem); clear = false; }
    });
    if (!clear) return;

    var walker = { name: $('#name').val(), email: $('#email').val(), phone: $('#phone').val(), town: $('#hometown').val().trim() };
    walkers.push(walker);
    drawWalkers();
    $('#welcome').removeClass('d-none').text('Welcome to the trail, ' + walker.name + '!');
    this.reset();
  });

  $('.nav-link').on('click', function (e) {
    e.preventDefault();
    $('.nav-link').removeClass('active');
    $('section').addClass('d-none');
    $($(this).addClass('active').attr('href')).removeClass('d-none');
  });

  drawWalkers();
});
