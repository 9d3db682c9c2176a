<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The face that goes with the Ekman emotions, as FACS action units and as ARKit blendshape
    weights. All are read-only, from 0 to 1.

    Which units an emotion uses follows the commonly quoted EMFACS prototypes (after Ekman and
    Friesen 1978, Facial Action Coding System), which have no weights. Which shape shows a unit
    follows M. Ozel's unofficial ARKit to FACS table, as transcribed by others. Rigs differ, so
    expect to override a formula or two.
  </note>

  <include href="library:ekman"/>

  <model id="face" aspect="expression" name="Face">
    <!-- Action units. Each follows the strongest of the emotions that use it. Where two pull the
         mouth opposite ways, one gives way. -->
    <trait id="au1" name="AU 1: inner brow raiser" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.sadness, ekman.surprise, ekman.fear)"
           source="EMFACS; strength is a design choice">
      <note>Seen in sadness, surprise and fear.</note>
    </trait>
    <trait id="au2" name="AU 2: outer brow raiser" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.surprise, ekman.fear)" source="EMFACS; strength is a design choice">
      <note>Seen in surprise and fear.</note>
    </trait>
    <trait id="au4" name="AU 4: brow lowerer" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.sadness, ekman.fear, ekman.anger)"
           source="EMFACS; strength is a design choice">
      <note>Seen in sadness, fear and anger.</note>
    </trait>
    <trait id="au5" name="AU 5: upper lid raiser" low="Relaxed" high="Full" min="0" max="1"
           formula="max(0.4 * ekman.surprise, ekman.fear, ekman.anger)"
           source="EMFACS; strength is a design choice">
      <note>Seen in fear and anger, and slightly in surprise.</note>
    </trait>
    <trait id="au6" name="AU 6: cheek raiser" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.joy" source="EMFACS; strength is a design choice">
      <note>Seen in joy.</note>
    </trait>
    <trait id="au7" name="AU 7: lid tightener" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.fear, ekman.anger)" source="EMFACS; strength is a design choice">
      <note>Seen in fear and anger.</note>
    </trait>
    <trait id="au9" name="AU 9: nose wrinkler" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.disgust" source="EMFACS; strength is a design choice">
      <note>Seen in disgust.</note>
    </trait>
    <trait id="au12" name="AU 12: lip corner puller" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.joy - 0.7 * max(ekman.sadness, ekman.disgust, ekman.fear, ekman.anger)"
           source="EMFACS; strength is a design choice">
      <note>Seen in joy. Anything unpleasant weakens the smile.</note>
    </trait>
    <trait id="au15" name="AU 15: lip corner depressor" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.sadness, ekman.disgust) - ekman.joy"
           source="EMFACS; strength is a design choice">
      <note>Seen in sadness and disgust, as far as they outweigh joy.</note>
    </trait>
    <trait id="au17" name="AU 17: chin raiser" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.disgust" source="EMFACS; strength is a design choice">
      <note>Seen in disgust. Some sources have AU 16, the lower lip depressor, instead.</note>
    </trait>
    <trait id="au20" name="AU 20: lip stretcher" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.fear" source="EMFACS; strength is a design choice">
      <note>Seen in fear.</note>
    </trait>
    <trait id="au23" name="AU 23: lip tightener" low="Relaxed" high="Full" min="0" max="1"
           formula="ekman.anger - au26" source="EMFACS; strength is a design choice">
      <note>Seen in anger, unless the jaw has dropped.</note>
    </trait>
    <trait id="au26" name="AU 26: jaw drop" low="Relaxed" high="Full" min="0" max="1"
           formula="max(ekman.surprise, ekman.fear)" source="EMFACS; strength is a design choice">
      <note>Seen in surprise and fear.</note>
    </trait>

    <!-- Blendshapes. Each name is exactly ARKit's. Leave the rest of its shapes at 0. -->
    <trait id="brow_inner_up" name="browInnerUp" low="Relaxed" high="Full" min="0" max="1"
           formula="au1" source="Ozel">
      <note>Shows the inner brow raiser.</note>
    </trait>
    <trait id="brow_outer_up_left" name="browOuterUpLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au2" source="Ozel">
      <note>Shows the outer brow raiser.</note>
    </trait>
    <trait id="brow_outer_up_right" name="browOuterUpRight" low="Relaxed" high="Full"
           min="0" max="1" formula="au2" source="Ozel">
      <note>Shows the outer brow raiser.</note>
    </trait>
    <trait id="brow_down_left" name="browDownLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au4" source="Ozel">
      <note>Shows the brow lowerer.</note>
    </trait>
    <trait id="brow_down_right" name="browDownRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au4" source="Ozel">
      <note>Shows the brow lowerer.</note>
    </trait>
    <trait id="eye_wide_left" name="eyeWideLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au5" source="Ozel">
      <note>Shows the upper lid raiser.</note>
    </trait>
    <trait id="eye_wide_right" name="eyeWideRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au5" source="Ozel">
      <note>Shows the upper lid raiser.</note>
    </trait>
    <trait id="cheek_squint_left" name="cheekSquintLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au6" source="Ozel">
      <note>Shows the cheek raiser.</note>
    </trait>
    <trait id="cheek_squint_right" name="cheekSquintRight" low="Relaxed" high="Full"
           min="0" max="1" formula="au6" source="Ozel">
      <note>Shows the cheek raiser.</note>
    </trait>
    <trait id="eye_squint_left" name="eyeSquintLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au7" source="Ozel">
      <note>Shows the lid tightener.</note>
    </trait>
    <trait id="eye_squint_right" name="eyeSquintRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au7" source="Ozel">
      <note>Shows the lid tightener.</note>
    </trait>
    <trait id="nose_sneer_left" name="noseSneerLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au9" source="Ozel">
      <note>Shows the nose wrinkler.</note>
    </trait>
    <trait id="nose_sneer_right" name="noseSneerRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au9" source="Ozel">
      <note>Shows the nose wrinkler.</note>
    </trait>
    <trait id="mouth_smile_left" name="mouthSmileLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au12" source="Ozel">
      <note>Shows the lip corner puller.</note>
    </trait>
    <trait id="mouth_smile_right" name="mouthSmileRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au12" source="Ozel">
      <note>Shows the lip corner puller.</note>
    </trait>
    <trait id="mouth_frown_left" name="mouthFrownLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au15" source="Ozel">
      <note>Shows the lip corner depressor.</note>
    </trait>
    <trait id="mouth_frown_right" name="mouthFrownRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au15" source="Ozel">
      <note>Shows the lip corner depressor.</note>
    </trait>
    <trait id="mouth_shrug_lower" name="mouthShrugLower" low="Relaxed" high="Full" min="0" max="1"
           formula="au17" source="Ozel">
      <note>Shows the chin raiser.</note>
    </trait>
    <trait id="mouth_shrug_upper" name="mouthShrugUpper" low="Relaxed" high="Full" min="0" max="1"
           formula="au17" source="Ozel">
      <note>Shows the chin raiser.</note>
    </trait>
    <trait id="mouth_stretch_left" name="mouthStretchLeft" low="Relaxed" high="Full"
           min="0" max="1" formula="au20" source="Ozel">
      <note>Shows the lip stretcher.</note>
    </trait>
    <trait id="mouth_stretch_right" name="mouthStretchRight" low="Relaxed" high="Full"
           min="0" max="1" formula="au20" source="Ozel">
      <note>Shows the lip stretcher.</note>
    </trait>
    <trait id="mouth_press_left" name="mouthPressLeft" low="Relaxed" high="Full" min="0" max="1"
           formula="au23" source="design choice">
      <note>No shape tightens the lips, so pressing them stands in.</note>
    </trait>
    <trait id="mouth_press_right" name="mouthPressRight" low="Relaxed" high="Full" min="0" max="1"
           formula="au23" source="design choice">
      <note>No shape tightens the lips, so pressing them stands in.</note>
    </trait>
    <trait id="jaw_open" name="jawOpen" low="Relaxed" high="Full" min="0" max="1"
           formula="0.5 * au26" source="Ozel; the half is a design choice">
      <note>A dropped jaw is only half of a wide-open mouth.</note>
    </trait>
  </model>
</mien>
