// Starts each replay on the page that no other copy of this script has. Notebooks move scripts
// about, so it cannot look for its own. Words go in as text, and drawings as images.
document.querySelectorAll(".tabletop-replay[data-replay]").forEach(async (replay) => {
  const packed = Uint8Array.from(atob(replay.dataset.replay), (byte) => byte.charCodeAt(0));
  delete replay.dataset.replay;
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { tags, drawings, steps } = await new Response(unpacked).json();

  const [slider, counter, step] = ["input", "output", ".step"].map((s) => replay.querySelector(s));
  const table = Object.assign(new Image(), { alt: "The table" });
  table.style.cssText = "display: block; width: 100%";

  function show() {
    const index = slider.value - slider.min;
    const [heading, sentences] = steps[index];
    const svg = drawings[index].map((tag) => tags[tag]).join("<");
    const bold = Object.assign(document.createElement("b"), { textContent: heading });
    table.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
    step.replaceChildren(bold, ["", ...sentences].join("\n"));
    counter.textContent = `${slider.value} / ${slider.max}`;
  }

  slider.oninput = show;
  for (const button of replay.querySelectorAll("button")) {
    button.onclick = () => {
      slider.stepUp(Number(button.value));
      show();
    };
  }
  step.style.height = "7em"; // Fixed, so that the table stays still as the slider moves.
  replay.querySelector(".controls").style.display = "flex";
  replay.querySelector("pre").replaceWith(table);
  show();
});
