<?xml version="1.0" encoding="UTF-8"?>
<robot name="aliquot">
  <link name="base_link">
    <collision><geometry><box size="0.208 0.224 0.332"/></geometry></collision>
  </link>
  <link name="ph_arm">
    <collision><geometry><box size="0.078 0.089 0.083"/></geometry></collision>
  </link>
  <link name="ph_electrode">
    <visual><geometry><mesh filename="package://aliquot/ph_electrode.stl"/></geometry></visual>
  </link>
  <link name="syringe_carriage">
    <visual><geometry><mesh filename="package://aliquot/syringe_carriage.stl"/></geometry></visual>
  </link>
  <link name="plunger">
    <collision><geometry><box size="0.051 0.039 0.067"/></geometry></collision>
  </link>
  <link name="tip_ejector">
    <visual><geometry><mesh filename="package://aliquot/tip_ejector.stl"/></geometry></visual>
  </link>
  <link name="plate_shuttle">
    <visual><geometry><mesh filename="package://aliquot/plate_shuttle.stl"/></geometry></visual>
  </link>
  <link name="plate_gripper">
    <visual><geometry><mesh filename="package://aliquot/plate_gripper.stl"/></geometry></visual>
  </link>
  <link name="dosing_arm">
    <visual><geometry><mesh filename="package://aliquot/dosing_arm.stl"/></geometry></visual>
  </link>
  <link name="needle">
    <visual><geometry><mesh filename="package://aliquot/needle.stl"/></geometry></visual>
  </link>
  <link name="filter_wheel">
    <visual><geometry><mesh filename="package://aliquot/filter_wheel.stl"/></geometry></visual>
  </link>
  <link name="photometer">
    <collision><geometry><box size="0.068 0.04 0.087"/></geometry></collision>
  </link>
  <link name="rack_elevator">
    <collision><geometry><box size="0.058 0.053 0.042"/></geometry></collision>
  </link>
  <link name="tube_conveyor">
    <visual><geometry><mesh filename="package://aliquot/tube_conveyor.stl"/></geometry></visual>
  </link>
  <link name="dosing_arm_2">
    <visual><geometry><mesh filename="package://aliquot/dosing_arm_2.stl"/></geometry></visual>
  </link>
  <link name="needle_2">
    <visual><geometry><mesh filename="package://aliquot/needle_2.stl"/></geometry></visual>
  </link>
  <link name="rack_elevator_2">
    <visual><geometry><mesh filename="package://aliquot/rack_elevator_2.stl"/></geometry></visual>
  </link>
  <link name="tube_conveyor_2">
    <visual><geometry><mesh filename="package://aliquot/tube_conveyor_2.stl"/></geometry></visual>
  </link>
  <link name="balance_pan">
    <collision><geometry><box size="0.107 0.104 0.086"/></geometry></collision>
  </link>
  <link name="filter_wheel_2">
    <collision><geometry><box size="0.049 0.036 0.101"/></geometry></collision>
  </link>
  <link name="photometer_2">
    <collision><geometry><box size="0.058 0.047 0.038"/></geometry></collision>
  </link>
  <link name="plate_shuttle_2">
    <collision><geometry><box size="0.081 0.066 0.11"/></geometry></collision>
  </link>
  <link name="plate_gripper_2">
    <visual><geometry><mesh filename="package://aliquot/plate_gripper_2.stl"/></geometry></visual>
  </link>
  <link name="syringe_carriage_2">
    <visual><geometry><mesh filename="package://aliquot/syringe_carriage_2.stl"/></geometry></visual>
  </link>
  <link name="plunger_2">
    <visual><geometry><mesh filename="package://aliquot/plunger_2.stl"/></geometry></visual>
  </link>
  <link name="tip_ejector_2">
    <collision><geometry><box size="0.039 0.045 0.068"/></geometry></collision>
  </link>
  <link name="ph_arm_2">
    <visual><geometry><mesh filename="package://aliquot/ph_arm_2.stl"/></geometry></visual>
  </link>
  <!-- Unpowered, spring return -->
  <joint name="ph_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm"/>
    <origin xyz="-0.089 -0.204 -0.162"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.70" upper="1.74" effort="52" velocity="3.5"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="ph_electrode_joint" type="prismatic">
    <parent link="ph_arm"/>
    <child link="ph_electrode"/>
    <origin xyz="0.012 -0.022 -0.002"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.045" effort="591" velocity="0.31"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="syringe_carriage_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage"/>
    <origin xyz="0.012 0.171 -0.025"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.278" effort="219" velocity="0.31"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="plunger_joint" type="prismatic">
    <parent link="syringe_carriage"/>
    <child link="plunger"/>
    <origin xyz="-0.057 -0.167 -0.171"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.195" effort="737" velocity="0.34"/>
  </joint>
  <!-- Oil at 207 bar -->
  <joint name="tip_ejector_joint" type="prismatic">
    <parent link="plunger"/>
    <child link="tip_ejector"/>
    <origin xyz="-0.018 0.064 -0.072"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.121" effort="240" velocity="0.09"/>
  </joint>
  <!-- Brushless, 124:1 gearing -->
  <joint name="plate_shuttle_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle"/>
    <origin xyz="0.041 0.056 -0.135"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.079" effort="826" velocity="0.27"/>
  </joint>
  <!-- Stepper, 2.8 A a phase -->
  <joint name="plate_gripper_joint" type="revolute">
    <parent link="plate_shuttle"/>
    <child link="plate_gripper"/>
    <origin xyz="-0.047 0.007 -0.157"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.67" upper="0.95" effort="54" velocity="3.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="dosing_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm"/>
    <origin xyz="0.214 0.112 0.044"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.87" upper="2.63" effort="91" velocity="0.5"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="needle_joint" type="prismatic">
    <parent link="dosing_arm"/>
    <child link="needle"/>
    <origin xyz="0.201 -0.025 -0.008"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.183" effort="588" velocity="0.24"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="filter_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel"/>
    <origin xyz="-0.057 -0.155 0.148"/>
    <axis xyz="0 1 0"/>
    <limit effort="90" velocity="23.6"/>
  </joint>
  <!-- Offset measured by João Zhang -->
  <joint name="photometer_joint" type="fixed">
    <parent link="filter_wheel"/>
    <child link="photometer"/>
    <origin xyz="0.118 -0.05 0.122"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="rack_elevator_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator"/>
    <origin xyz="0.029 -0.166 0.011"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.118" effort="176" velocity="0.33"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="tube_conveyor_joint" type="continuous">
    <parent link="rack_elevator"/>
    <child link="tube_conveyor"/>
    <origin xyz="0.079 0.05 0.208"/>
    <axis xyz="1 0 0"/>
    <limit effort="84" velocity="4.3"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="dosing_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm_2"/>
    <origin xyz="-0.177 0.127 -0.022"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.17" upper="0.95" effort="73" velocity="2.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="needle_2_joint" type="prismatic">
    <parent link="dosing_arm_2"/>
    <child link="needle_2"/>
    <origin xyz="-0.056 -0.182 0.22"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.034" effort="160" velocity="0.51"/>
  </joint>
  <!-- Oil at 192 bar -->
  <joint name="rack_elevator_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator_2"/>
    <origin xyz="-0.037 -0.217 0.006"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.193" effort="57" velocity="0.35"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="tube_conveyor_2_joint" type="continuous">
    <parent link="rack_elevator_2"/>
    <child link="tube_conveyor_2"/>
    <origin xyz="0 -0.005 0.174"/>
    <axis xyz="0 0 1"/>
    <limit effort="81" velocity="23.9"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="balance_pan_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan"/>
    <origin xyz="-0.191 0.093 -0.116"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.298" effort="553" velocity="0.21"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="filter_wheel_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel_2"/>
    <origin xyz="-0.12 0.074 0.208"/>
    <axis xyz="0 0 1"/>
    <limit effort="81" velocity="4.6"/>
  </joint>
  <!-- Shimmed by 0.9 mm -->
  <joint name="photometer_2_joint" type="fixed">
    <parent link="filter_wheel_2"/>
    <child link="photometer_2"/>
    <origin xyz="0.213 0.018 0.133"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="plate_shuttle_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle_2"/>
    <origin xyz="0.064 0.179 -0.083"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.189" effort="577" velocity="0.56"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="plate_gripper_2_joint" type="revolute">
    <parent link="plate_shuttle_2"/>
    <child link="plate_gripper_2"/>
    <origin xyz="0.084 -0.169 0.108"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.02" upper="1.40" effort="147" velocity="2.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="syringe_carriage_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage_2"/>
    <origin xyz="0.022 0.195 0.08"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.046" effort="287" velocity="0.51"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="plunger_2_joint" type="prismatic">
    <parent link="syringe_carriage_2"/>
    <child link="plunger_2"/>
    <origin xyz="-0.128 -0.21 -0.191"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.049" effort="56" velocity="0.08"/>
  </joint>
  <!-- Brushless, 114:1 gearing -->
  <joint name="tip_ejector_2_joint" type="prismatic">
    <parent link="plunger_2"/>
    <child link="tip_ejector_2"/>
    <origin xyz="-0.178 0.006 -0.143"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.166" effort="402" velocity="0.51"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="ph_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm_2"/>
    <origin xyz="0.11 -0.2 0.083"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.69" upper="2.81" effort="153" velocity="2.2"/>
  </joint>
</robot>
