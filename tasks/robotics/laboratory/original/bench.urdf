<?xml version="1.0" encoding="UTF-8"?>
<robot name="aliquot">
  <link name="base_link">
    <inertial><mass value="33.415"/><inertia ixx="0.931" iyy="1.95" izz="2.88" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.837 0.577 0.037"/></geometry></collision>
  </link>
  <link name="filter_wheel">
    <inertial><mass value="0.095"/><inertia ixx="4.98e-05" iyy="4.98e-05" izz="9.88e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/filter_wheel.stl"/></geometry></visual>
    <collision><geometry><box size="0.079 0.079 0.007"/></geometry></collision>
  </link>
  <link name="dosing_arm">
    <visual><geometry><mesh filename="package://aliquot/meshes/dosing_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.158 0.017 0.017"/></geometry></collision>
  </link>
  <link name="rack_elevator">
    <visual><geometry><mesh filename="package://aliquot/meshes/rack_elevator.stl"/></geometry></visual>
    <collision><geometry><box size="0.126 0.088 0.011"/></geometry></collision>
  </link>
  <link name="lid_lifter">
    <visual><geometry><mesh filename="package://aliquot/meshes/lid_lifter.stl"/></geometry></visual>
    <collision><geometry><box size="0.102 0.065 0.009"/></geometry></collision>
  </link>
  <link name="photometer">
    <collision><geometry><box size="0.056 0.056 0.065"/></geometry></collision>
  </link>
  <link name="pipette_gantry">
    <inertial><mass value="3.351"/><inertia ixx="0.0666" iyy="0.00206" izz="0.0663" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/pipette_gantry.stl"/></geometry></visual>
    <collision><geometry><box size="0.056 0.484 0.065"/></geometry></collision>
  </link>
  <link name="dosing_needle">
    <inertial><mass value="0.002"/><inertia ixx="1.18e-06" iyy="1.18e-06" izz="3e-09" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/dosing_needle.stl"/></geometry></visual>
    <collision><geometry><box size="0.003 0.003 0.084"/></geometry></collision>
  </link>
  <link name="ph_arm">
    <inertial><mass value="0.027"/><inertia ixx="7.6e-07" iyy="4.45e-05" izz="4.45e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/ph_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.14 0.013 0.013"/></geometry></collision>
  </link>
  <link name="plate_shuttle">
    <visual><geometry><mesh filename="package://aliquot/meshes/plate_shuttle.stl"/></geometry></visual>
    <collision><geometry><box size="0.13 0.093 0.019"/></geometry></collision>
  </link>
  <link name="plate_gripper">
    <collision><geometry><box size="0.084 0.007 0.023"/></geometry></collision>
  </link>
  <link name="ph_electrode">
    <visual><geometry><mesh filename="package://aliquot/meshes/ph_electrode.stl"/></geometry></visual>
    <collision><geometry><box size="0.011 0.011 0.112"/></geometry></collision>
  </link>
  <link name="plate_nest_clip">
    <inertial><mass value="0.002"/><inertia ixx="1.23e-08" iyy="7.48e-08" izz="7.08e-08" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/plate_nest_clip.stl"/></geometry></visual>
    <collision><geometry><box size="0.02 0.005 0.007"/></geometry></collision>
  </link>
  <link name="syringe_carriage">
    <visual><geometry><mesh filename="package://aliquot/meshes/syringe_carriage.stl"/></geometry></visual>
    <collision><geometry><box size="0.046 0.065 0.112"/></geometry></collision>
  </link>
  <link name="reader_drawer">
    <inertial><mass value="0.47"/><inertia ixx="0.000776" iyy="0.000631" izz="0.00139" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/reader_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.126 0.14 0.015"/></geometry></collision>
  </link>
  <link name="pipette_head">
    <inertial><mass value="0.396"/><inertia ixx="0.000738" iyy="0.000584" izz="0.000207" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/pipette_head.stl"/></geometry></visual>
    <collision><geometry><box size="0.028 0.074 0.13"/></geometry></collision>
  </link>
  <link name="plunger">
    <inertial><mass value="0.006"/><inertia ixx="1.59e-06" iyy="1.59e-06" izz="4.9e-08" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/plunger.stl"/></geometry></visual>
    <collision><geometry><box size="0.007 0.007 0.056"/></geometry></collision>
  </link>
  <link name="balance_pan">
    <inertial><mass value="0.032"/><inertia ixx="1.46e-05" iyy="1.46e-05" izz="2.92e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/balance_pan.stl"/></geometry></visual>
    <collision><geometry><box size="0.074 0.074 0.004"/></geometry></collision>
  </link>
  <link name="tip_ejector">
    <inertial><mass value="0.014"/><inertia ixx="6.3e-06" iyy="4.63e-07" izz="5.92e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://aliquot/meshes/tip_ejector.stl"/></geometry></visual>
    <collision><geometry><box size="0.006 0.071 0.019"/></geometry></collision>
  </link>
  <!-- Stepper with a Hall sensor at the 340 nm filter -->
  <joint name="filter_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel"/>
    <origin xyz="-0.112 0.242 0.13"/>
    <axis xyz="0 0 1"/>
    <limit velocity="23.1" effort="25.8"/>
  </joint>
  <!-- Swung over the reservoir by hand -->
  <joint name="dosing_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm"/>
    <origin xyz="0.26 0.195 0.186"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.99" upper="0.44" velocity="2.4" effort="22.0"/>
  </joint>
  <!-- Oil damper and ram, so that nothing splashes -->
  <joint name="rack_elevator_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator"/>
    <origin xyz="0.363 -0.167 0.037"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.073" velocity="0.33" effort="14.4"/>
  </joint>
  <!-- Fed from the house air, 4 mm tube -->
  <joint name="lid_lifter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="lid_lifter"/>
    <origin xyz="0.186 -0.167 0.14"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.058" velocity="0.54" effort="3.7"/>
  </joint>
  <!-- Dowelled; do not loosen -->
  <joint name="photometer_joint" type="fixed">
    <parent link="base_link"/>
    <child link="photometer"/>
    <origin xyz="-0.112 0.242 0.172"/>
  </joint>
  <!-- Belt and stepper, 16 microsteps -->
  <joint name="pipette_gantry_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="pipette_gantry"/>
    <origin xyz="-0.279 0 0.353"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.27" velocity="0.11" effort="1.7"/>
  </joint>
  <!-- Oil-filled micromanipulator, free of backlash -->
  <joint name="dosing_needle_joint" type="prismatic">
    <parent link="dosing_arm"/>
    <child link="dosing_needle"/>
    <origin xyz="0.153 0 -0.009"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.038" velocity="0.13" effort="23.7"/>
  </joint>
  <!-- Friction hinge -->
  <joint name="ph_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm"/>
    <origin xyz="0.112 0.223 0.149"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.53" upper="1.05" velocity="3.8" effort="17.0"/>
  </joint>
  <!-- Linear motor; keep magnetic beads 8 cm away -->
  <joint name="plate_shuttle_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle"/>
    <origin xyz="-0.232 -0.167 0.056"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.095" velocity="0.57" effort="13.8"/>
  </joint>
  <!-- 2.5 bar of air; more cracks the plates -->
  <joint name="plate_gripper_joint" type="prismatic">
    <parent link="plate_shuttle"/>
    <child link="plate_gripper"/>
    <origin xyz="0 0.045 0.02"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.048" velocity="0.30" effort="15.6"/>
  </joint>
  <!-- Clamped 27 mm below its cap -->
  <joint name="ph_electrode_joint" type="fixed">
    <parent link="ph_arm"/>
    <child link="ph_electrode"/>
    <origin xyz="0.14 0 -0.051"/>
  </joint>
  <!-- Spring pushes the plate into its corner -->
  <joint name="plate_nest_clip_joint" type="revolute">
    <parent link="plate_shuttle"/>
    <child link="plate_nest_clip"/>
    <origin xyz="0.061 -0.041 0.013"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.74" upper="0.62" velocity="2.2" effort="17.6"/>
  </joint>
  <!-- Lead screw on a closed-loop motor -->
  <joint name="syringe_carriage_joint" type="prismatic">
    <parent link="pipette_gantry"/>
    <child link="syringe_carriage"/>
    <origin xyz="0.042 -0.186 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.077" velocity="0.57" effort="9.5"/>
  </joint>
  <!-- Closes on air, with a throttle -->
  <joint name="reader_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="reader_drawer"/>
    <origin xyz="-0.112 0.177 0.065"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.075" velocity="0.18" effort="2.7"/>
  </joint>
  <!-- Holding current stays on, or it sinks -->
  <joint name="pipette_head_joint" type="prismatic">
    <parent link="syringe_carriage"/>
    <child link="pipette_head"/>
    <origin xyz="0.033 0 -0.019"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.08" velocity="0.09" effort="2.4"/>
  </joint>
  <!-- Pushed by system liquid from the syringe pump -->
  <joint name="plunger_joint" type="prismatic">
    <parent link="pipette_head"/>
    <child link="plunger"/>
    <origin xyz="0 0 0.06"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.034" velocity="0.55" effort="5.1"/>
  </joint>
  <!-- Floats on the load cell's flexure -->
  <joint name="balance_pan_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan"/>
    <origin xyz="0.298 0.037 0.051"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.052" velocity="0.37" effort="6.6"/>
  </joint>
  <!-- Short-stroke air cylinder -->
  <joint name="tip_ejector_joint" type="prismatic">
    <parent link="pipette_head"/>
    <child link="tip_ejector"/>
    <origin xyz="0.011 0 -0.056"/>
    <axis xyz="0 0 -1"/>
    <limit lower="0" upper="0.054" velocity="0.40" effort="19.7"/>
  </joint>
</robot>
