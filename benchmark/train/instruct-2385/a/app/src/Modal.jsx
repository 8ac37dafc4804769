import React, { useState } from "react";

export default function Modal({ title, submitText, onSubmit, onClose, children }) {
  const [error, setError] = useState("");

  function handleSubmit(event) {
    event.preventDefault();
    const values = {};
    new FormData(event.target).forEach((value, key) => { values[key] = value.trim(); });
    const message = onSubmit(values);
    if (message) setError(message);
    else onClose();
  }

  return (
    <div className="overlay">
      <form className="modal" onSubmit={handleSubmit}>
        <h3>{title}</h3>
        {children}
        {error && <p className="error">{error}</p>}
        <button type="submit">{submitText}</button>
        <button type="button" onClick={onClose}>Cancel</button>
      </form>
    </div>
  );
}
